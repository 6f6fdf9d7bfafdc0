import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { dequantize, quantize } from '../src/model/quantize';
import { parameterShapes } from '../src/network/architecture';
import { attentionFor } from '../src/search/attention';
import { BFLOAT16, FLOAT32, hasBfloat16 } from '../src/train/arithmetic';
import { useBackend } from '../src/train/backend';
import { batchLoss } from '../src/train/loss';
import { initialWeights, Optimizer } from '../src/train/optimizer';
import { seededRandom } from '../src/train/random';
import { KernelDecoder } from '../src/wasm/decoder';
import { ARCHITECTURES } from './digits';
import { scoreTargets, search } from './walks';

await useBackend();

/** 257 ids are the boundary and the bytes; 259 is no multiple of the kernels' tiles. */
const SIDE = { language: 'en', units: ['character'], tokens: ['a', 'b'] };
const BATCH = [
  { source: [257, 5, 258, 9, 77, 0], target: [258, 258, 3, 0] },
  { source: [0], target: [7, 257, 200, 31, 258, 0] },
  { source: [258, 258, 0], target: [0] },
];

function randomWeights(architecture) {
  const random = seededRandom(7);
  const weights = initialWeights(parameterShapes(architecture, 259, 259), random);
  for (const { shape, data } of weights.values()) if (shape.length === 1) data.set(data.map((x) => x + random() - 0.5));
  return weights;
}

const upload = (weights) => new Map([...weights].map(([name, { data, shape }]) => [name, tf.tensor(data, shape)]));
const lossOf = (architecture, weights, batch, labelSmoothing = 0) =>
  tf.tidy(() => batchLoss(architecture, upload(weights), batch, { arithmetic: FLOAT32, labelSmoothing }).dataSync()[0]);
const decoderOf = (architecture, weights) =>
  new KernelDecoder({ manifest: { architecture, source: SIDE, target: SIDE }, weights });

function gradientsOf(architecture, weights, arithmetic) {
  return tf.tidy(() => {
    const parameters = upload(weights);
    const gradients = tf.grads(() => batchLoss(architecture, parameters, BATCH, { arithmetic, labelSmoothing: 0.1 }));
    return gradients([...parameters.values()]).map((gradient) => [...gradient.dataSync()]);
  });
}

describe.each(ARCHITECTURES)('$type', (architecture) => {
  const weights = randomWeights(architecture);

  test.each([
    ['float32', weights],
    ['int8', quantize(weights)],
  ])('the %s kernels give the probabilities of TensorFlow.js', (_, stored) => {
    const start = decoderOf(architecture, stored).encode(BATCH.map(({ source }) => source));
    const targets = BATCH.map(({ target }) => target);
    const scores = scoreTargets(start(100), [targets, targets, targets]);
    for (const [i, { source }] of BATCH.entries()) {
      for (const [j, target] of targets.entries()) {
        const expected = -lossOf(architecture, dequantize(stored), [{ source, target }]);
        expect(scores[i][j] / target.length).toBeCloseTo(expected, 3);
      }
    }
  });

  test('padding changes no loss', () => {
    const alone = BATCH.map((example) => example.target.length * lossOf(architecture, weights, [example]));
    expect(lossOf(architecture, weights, BATCH)).toBeCloseTo((alone[0] + alone[1] + alone[2]) / 11, 4);
  });

  test('search step by step scores as a whole sequence does, and attention sums to 1', () => {
    const start = decoderOf(architecture, weights).encode([BATCH[0].source]);
    // So wide a beam keeps the hypotheses that end after two and three tokens.
    const counts = new Map(Array.from({ length: 256 }, (_, i) => [i + 1, 0]));
    const found = search(start(99), 4, { beamSize: 40, margin: 99, counts });
    const ended = found.filter(({ hasEnded }) => hasEnded);
    expect(ended).toHaveLength(1 + 2 + 4 + 8);
    const [scores] = scoreTargets(start(99), [ended.map(({ tokens }) => tokens)]);
    for (const [i, { logProbability }] of ended.entries()) expect(logProbability).toBeCloseTo(scores[i], 4);

    const rows = attentionFor(start, BATCH[0].target);
    expect(rows.map((row) => row.length)).toEqual([6, 6, 6, 6]);
    for (const row of rows) expect(row.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 4);
    expect(rows[0]).not.toEqual(rows[1]);
  });

  test('each gradient matches finite differences', () => {
    const gradients = gradientsOf(architecture, weights, FLOAT32);
    const here = lossOf(architecture, weights, BATCH, 0.1);
    for (const [i, [name, { shape, data }]] of [...weights].entries()) {
      // Along the gradient, the slope is its norm.
      const norm = Math.hypot(...gradients[i]);
      const at = (step) => {
        const moved = data.map((value, j) => value + (step * gradients[i][j]) / norm);
        return lossOf(architecture, new Map(weights).set(name, { shape, data: moved }), BATCH, 0.1);
      };
      expect(norm, name).toBeGreaterThan(0);
      // A step may cross the kink of a ReLU, which spoils that side.
      const [up, down] = [0.002, -0.002].map((step) => (at(step) - here) / step - norm);
      expect(Math.min(...[up, down, (up + down) / 2].map(Math.abs)), name).toBeLessThan(0.02 * norm + 5e-4);
    }
  });

  test.runIf(hasBfloat16())('bfloat16 gradients are near those of float32', () => {
    const [exact, rough] = [FLOAT32, BFLOAT16].map((arithmetic) =>
      gradientsOf(architecture, weights, arithmetic).flat(),
    );
    expect(Math.hypot(...rough.map((value, i) => value - exact[i]))).toBeLessThan(0.1 * Math.hypot(...exact));
  });
});

test.each([
  [8, 16],
  [16, 8],
])('Muon moves a %i × %i matrix about equally in every direction', async (rows, columns) => {
  // The gradient's singular values are 1 to 8.
  const gradient = Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => (i === j ? i + 1 : 0)),
  );
  const zeros = new Map([['w', { shape: [rows, columns], data: new Float32Array(128) }]]);
  const optimizer = new Optimizer(['w'], zeros, hasBfloat16() ? BFLOAT16 : FLOAT32, 0);
  await optimizer.step((parameters) => tf.sum(tf.mul(parameters.get('w'), gradient)), 1, 1);
  const { data } = (await optimizer.state()).get('w');
  optimizer.dispose();
  // A step of size 1 is 0.2 × √16.
  for (const [at, value] of data.entries()) {
    const onDiagonal = Math.floor(at / columns) === at % columns;
    expect(Math.abs(-value / 0.8 - Number(onDiagonal))).toBeLessThan(onDiagonal ? (hasBfloat16() ? 0.4 : 0.24) : 1e-6);
  }
});
