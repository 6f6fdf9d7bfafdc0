import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parameterShapes } from '../src/network/architecture';
import { FLOAT32 } from '../src/train/arithmetic';
import { useBackend } from '../src/train/backend';
import { batchLoss } from '../src/train/loss';
import { TensorOperations } from '../src/train/operations';
import { initialWeights } from '../src/train/optimizer';
import { seededRandom } from '../src/train/random';
import { ARCHITECTURES } from './digits';

const BATCH = [
  { source: [7, 5, 8, 9, 0], target: [8, 8, 3, 0] },
  { source: [0], target: [7, 1, 2, 6, 8, 0] },
  { source: [8, 8, 0], target: [0] },
];

async function gradientsOf(architecture, arithmetic = FLOAT32) {
  const weights = [...initialWeights(parameterShapes(architecture, 11, 11), seededRandom(7))];
  const all = tf.tidy(() => {
    const parameters = new Map(weights.map(([name, { data, shape }]) => [name, tf.tensor(data, shape)]));
    const loss = () => batchLoss(architecture, parameters, BATCH, { arithmetic, labelSmoothing: 0.1 });
    return tf.grads(loss)([...parameters.values()]);
  });
  const values = [];
  for (const gradient of all) values.push(await gradient.data());
  tf.dispose(all);
  return values;
}

async function expectPlainGradients(backend, architecture, tolerance) {
  await tf.setBackend('cpu');
  const expected = await gradientsOf(architecture);
  await useBackend(backend);
  const tensors = tf.memory().numTensors;
  const found = await gradientsOf(architecture);
  expect(tf.memory().numTensors).toBe(tensors);
  for (const [i, values] of expected.entries()) {
    expect(found[i]).toHaveLength(values.length);
    expect(Math.hypot(...values.map((value, j) => value - found[i][j]))).toBeLessThan(
      tolerance * Math.hypot(...values),
    );
  }
}

test.each(ARCHITECTURES)('WASM gives the gradients of plain JavaScript for a $type', (architecture) =>
  expectPlainGradients('wasm', architecture, 1e-3),
);

test('WASM multiplies stacks of any shape, on one thread or several', async () => {
  await useBackend('wasm');
  const size = fc.integer({ min: 1, max: 130 });
  const shapes = fc.tuple(fc.integer({ min: 1, max: 3 }), size, size, size, fc.boolean(), fc.boolean());
  const property = fc.property(shapes, ([count, rows, inner, columns, transposeA, transposeB]) =>
    tf.tidy(() => {
      const a = tf.randomUniformInt([count, rows, inner], -9, 9, 1).toFloat();
      const b = tf.randomUniformInt([count, inner, columns], -9, 9, 2).toFloat();
      const stored = (x, transposed) => (transposed ? x.transpose([0, 2, 1]) : x);
      const found = tf.matMul(stored(a, transposeA), stored(b, transposeB), transposeA, transposeB).dataSync();
      const [x, y] = [a.arraySync(), b.arraySync()];
      const expected = x.flatMap((matrix, i) =>
        matrix.flatMap((row) => y[i][0].map((_, j) => row.reduce((sum, value, k) => sum + value * y[i][k][j], 0))),
      );
      return expected.every((value, i) => value === found[i]);
    }),
  );
  fc.assert(property, { numRuns: 60 });
});

describe.runIf(process.env.UG_TEST_WEBGPU)('WebGPU', () => {
  test('the fused LSTM has the gradients of the plain operations', async () => {
    const gradientsOn = async (backend) => {
      await useBackend(backend);
      const inputs = [[3, 32], [3, 8], [32], [3, 8]].map((shape, seed) =>
        tf.randomUniform(shape, -3, 3, 'float32', seed + 1),
      );
      const twice = (gates, cell, bias) => {
        const ops = new TensorOperations(8, new Map([['bias', bias]]), { arithmetic: FLOAT32 });
        const [output, next] = ops.lstm('bias', gates, cell);
        return ops.lstm('bias', gates, tf.add(output, next))[0];
      };
      const { value, grads } = tf.valueAndGrads(twice)(inputs.slice(0, 3), inputs[3]);
      const values = [];
      for (const tensor of [value, ...grads]) values.push(...(await tensor.data()));
      return values;
    };
    const expected = await gradientsOn('wasm');
    expect(await gradientsOn('webgpu')).toEqual(expected.map((value) => expect.closeTo(value, 3)));
  });

  test('tensors of ever new shapes share their buffers', async () => {
    await useBackend('webgpu');
    const before = tf.memory().numBytesAllocatedInGPU;
    for (let size = 20_000; size < 20_050; size++) {
      const doubled = tf.tidy(() => tf.mul(tf.ones([size]), 2));
      expect(await doubled.data()).toEqual(new Float32Array(size).fill(2));
      doubled.dispose();
    }
    expect(tf.memory().numBytesAllocatedInGPU - before).toBeLessThan(1e6);
  });
});
