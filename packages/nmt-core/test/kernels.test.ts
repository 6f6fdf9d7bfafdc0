import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dequantize, quantize } from '../src/model/quantize';
import { seededRandom } from '../src/train/random';
import { Heap } from '../src/wasm/heap';
import { KernelOperations } from '../src/wasm/operations';

const random = seededRandom(3);

/** The rows of x × wᵀ. */
function product(weights, x, sparse) {
  const heap = new Heap();
  const ops = new KernelOperations(heap, { manifest: {}, weights });
  const [columns, width] = weights.get('w').shape;
  const out = ops.linear('w', { address: heap.store(Float32Array.from(x.flat())), count: x.length, width, sparse });
  return x.map((_, row) => [...heap.floats.subarray(out.address / 4 + row * out.width).subarray(0, columns)]);
}

test.each([
  ['float32', (weights) => weights],
  ['int8', quantize],
])('a %s product is right in any shape, and the same to the bit in any batch', (_, convert) => {
  const sizes = [10, 70, 5].map((max) => fc.integer({ min: 1, max }));
  fc.assert(
    fc.property(...sizes, (rows, columns, eighths) => {
      const width = 8 * eighths;
      const data = Float32Array.from({ length: columns * width }, () => random() - 0.5);
      const weights = convert(new Map([['w', { shape: [columns, width], data }]]));
      const x = Array.from({ length: rows }, () => Array.from({ length: width }, () => Math.max(0, random() - 0.5)));
      const w = dequantize(weights).get('w').data;
      const found = product(weights, x, false);
      const errors = found.flatMap((sums, row) =>
        sums.map((sum, column) => Math.abs(x[row].reduce((rest, a, i) => rest - a * w[column * width + i], sum))),
      );
      expect(Math.max(...errors)).toBeLessThan(1e-4);
      expect(product(weights, x, true)).toEqual(found);
      expect(product(weights, x.slice(0, 1), false)).toEqual(found.slice(0, 1));
    }),
    { numRuns: 40 },
  );
});

test('the top of a list is the start of its sorted order', () => {
  const heap = new Heap();
  const values = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 9 }), fc.integer({ min: -25, max: 20 }), (list, most, threshold) => {
      const [x, out] = [heap.store(Float32Array.from(list)), heap.allocate(40)];
      expect(heap.kernels.padAndMax(x, list.length)).toBe(Math.max(...list));
      const count = heap.kernels.top(out, x, list.length, most, threshold);
      const sorted = [...list.keys()].filter((i) => list[i] > threshold).sort((a, b) => list[b] - list[a]);
      expect([...heap.ints.subarray(out / 4, out / 4 + count)]).toEqual(sorted.slice(0, most));
    }),
  );
});
