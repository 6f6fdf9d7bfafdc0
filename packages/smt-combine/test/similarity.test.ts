import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { beforeAll, describe, expect, test } from 'vitest';
import { filesOf, openModel } from '../src/files/folder';
import { readComponents } from '../src/model/load';
import { plantTrees, SAMPLERS } from '../src/similarity/batch';
import { createForcedDecoder } from '../src/similarity/forced';
import { Graph } from '../src/similarity/graph';
import { createPhraseScorer } from '../src/similarity/network';
import { initialParameters, mapParameters, trainNetwork } from '../src/similarity/train';
import { trainModel } from '../src/train';
import { Random } from '../src/util/random';
import { RowsBuilder } from '../src/util/rows';
import { HELD_OUT, scratch, TOY } from './toy';

const path = scratch();
beforeAll(async () => {
  expect(await tf.setBackend('wasm')).toBe(true);
  await trainModel({ ...TOY, out: path('base') });
});

test('both samplers keep the length: one replaces every word, the other one word', () => {
  expect(SAMPLERS.allWords([1, 2, 3], () => 9)).toEqual([9, 9, 9]);
  expect(SAMPLERS.oneWord([1, 1, 1], () => 9, new Random(1)).sort()).toEqual([1, 1, 9]);
});

describe.each(['bilinear', 'cosine'])('the %s network', (score) => {
  const phrases = { source: [[0], [1, 2, 1, 2], [3, 0, 4]], target: [[2, 2, 2], [4], [0, 1, 3, 2, 4]] };
  function setUp() {
    const random = new Random(3);
    const jitter = (values) =>
      tf.add(
        values,
        tf.tensor(
          new Float32Array(values.size).map(() => random.within(0.5)),
          values.shape,
        ),
      );
    const parameters = mapParameters(initialParameters(tf, [5, 5], 3, random), (values) => tf.variable(jitter(values)));
    const values = mapParameters(parameters, (each) => each.dataSync().slice());
    const trees = ['source', 'target'].map((side) =>
      plantTrees(phrases[side], values[side], () => random.below(5), random),
    );
    return { parameters, values, evaluate: () => new Graph(tf, parameters, score).evaluate(...trees) };
  }

  test('has the gradients that finite differences give', () => {
    const { parameters, evaluate } = setUp();
    const { grads } = tf.variableGrads(() => evaluate().loss);
    const random = new Random(4);
    // Along a random direction in each parameter.
    mapParameters(parameters, (variable) => {
      const start = variable.clone();
      const direction = tf.tensor(
        new Float32Array(variable.size).map(() => random.within(1)),
        variable.shape,
      );
      const lossAt = (step) =>
        tf.tidy(() => {
          variable.assign(tf.add(start, tf.mul(direction, step)));
          return evaluate().loss.dataSync()[0];
        });
      const slope = (lossAt(2e-3) - lossAt(-2e-3)) / 4e-3;
      variable.assign(start);
      const gradient = grads[variable.name] ?? tf.zerosLike(variable);
      expect(Math.abs(tf.sum(tf.mul(gradient, direction)).dataSync()[0] - slope)).toBeLessThan(
        1e-3 + 0.01 * Math.abs(slope),
      );
    });
    expect(Object.keys(grads).length).toBe(score === 'cosine' ? 16 : 17);
  });

  test('scores alike with and without TensorFlow.js', () => {
    const { values, evaluate } = setUp();
    const scorer = createPhraseScorer({ ...values, score });
    const plain = phrases.source.map((source, i) => expect.closeTo(scorer(source)(phrases.target[i]), 4));
    expect([...evaluate().scores.dataSync()]).toEqual(plain);
  });

  test('learns which phrases match, and leaves no tensors behind', () => {
    const [source, target] = [new RowsBuilder(), new RowsBuilder()];
    for (let i = 0; i < 36; i++) {
      source.add([i % 6, Math.floor(i / 6)]);
      target.add([5 - (i % 6), 5 - Math.floor(i / 6)]);
    }
    const before = tf.memory().numTensors;
    const network = trainNetwork(
      tf,
      { source: source.finish(), target: target.finish() },
      [6, 6],
      { score, dimensions: 12, epochs: 40 },
      () => {},
    );
    expect(tf.memory().numTensors).toBe(before);
    const scorer = createPhraseScorer(network);
    const words = [0, 1, 2, 3, 4, 5];
    const beaten = words.flatMap((word) => {
      const scores = words.map((other) => scorer([word, word])([other, other]));
      return scores.filter((each) => each < scores[5 - word]);
    });
    // Chance gives 15 of 30.
    expect(beaten.length).toBeGreaterThanOrEqual(26);
  });
});

test('forced decoding reaches the given translation, or nothing', async () => {
  const parts = await readComponents(filesOf(path('base')), (await openModel(path('base'))).manifest);
  const force = createForcedDecoder(parts, () => true);
  const { source, target } = parts.codec.pair(TOY.train[3]);
  const steps = force(source, target);
  expect(steps.flatMap(({ option }) => option.target.map((id) => parts.table.targetWords.words[id]))).toEqual(target);
  expect(steps.map(({ span }) => span.start).sort()).toEqual([...source.keys()]);
  expect(force(source, [...target, '鑫'])).toBeUndefined();
});

test('a static score joins the table, and a dynamic one is a feature of its own', async () => {
  const options = { ...TOY, tensorflow: tf, similarity: 'cosine', similarityWeight: 0.3, iterations: 0 };
  await trainModel({ ...options, out: path('dynamic'), reuse: path('base') });
  await trainModel({ ...options, out: path('static'), reuse: path('dynamic'), similarityFeature: 'static' });
  const [dynamic, fixed] = [await openModel(path('dynamic')), await openModel(path('static'))];
  expect([dynamic.manifest.weights.similarity[0], fixed.manifest.weights.translation[5]]).toEqual([0.3, 0.3]);
  for (const model of [dynamic, fixed]) expect(model.translate(HELD_OUT[0][0])[0].text).toBe(HELD_OUT[0][1]);
  const [[cosine], stored] = [dynamic.translate('كىتاب')[0].features.similarity, fixed.translate('كىتاب')[0].features];
  expect(stored.translation[5]).toBeCloseTo(Math.log((1 + cosine) / 2), 2);
  expect(stored.similarity).toEqual([0]);
});
