import type { Tensor } from '@tensorflow/tfjs';
import { Random } from '../util/random';
import { type Rows, rowAt, rowCount } from '../util/rows';
import { plantTrees, type Trees } from './batch';
import type { PhrasePairs } from './forced';
import { Graph, type TensorFlow } from './graph';
import type { Language, Network, Parameters } from './network';

const BATCH = 256;
const LEARNING_RATE = 0.01;

export interface NetworkOptions {
  score: Network['score'];
  dimensions: number;
  epochs: number;
}

export function mapParameters<From, To>(
  { source, target, shared }: Parameters<From>,
  map: (values: From) => To,
): Parameters<To> {
  const mapGroup = (group: object): never =>
    Object.fromEntries(Object.entries(group).map(([name, each]) => [name, map(each)])) as never;
  return { source: mapGroup(source), target: mapGroup(target), shared: mapGroup(shared) };
}

/** Random parameters for vocabularies of these sizes. */
export function initialParameters(
  tf: TensorFlow,
  words: readonly [number, number],
  size: number,
  random: Random,
): Parameters<Tensor> {
  const uniform = (range: number, ...shape: number[]): Tensor =>
    tf.tensor(
      new Float32Array(shape.reduce((a, b) => a * b)).map(() => random.within(range)),
      shape,
    );
  const matrix = (rows: number, columns: number): Tensor => uniform(Math.sqrt(6 / (rows + columns)), rows, columns);
  const language = (vocabulary: number): Language<Tensor> => ({
    embeddings: uniform(0.1, vocabulary, size),
    merge: matrix(size, 2 * size),
    mergeBias: tf.zeros([size]),
    split: matrix(2 * size, size),
    splitBias: tf.zeros([2 * size]),
    attention: matrix(size, size),
    meaning: matrix(size, size),
  });
  const shared = { attentionBias: tf.zeros([size]), meaningBias: tf.zeros([size]), bilinear: tf.eye(size) };
  return { source: language(words[0]), target: language(words[1]), shared };
}

/** Batches of pairs of like length, which need little padding, in a random order. */
function batchesOf(pairs: PhrasePairs, random: Random): Int32Array[] {
  const lengthOf = ({ starts }: Rows, i: number): number => starts[i + 1]! - starts[i]!;
  const key = (i: number): number => 100 * lengthOf(pairs.source, i) + lengthOf(pairs.target, i);
  const order = random.permutation(rowCount(pairs.source)).sort((a, b) => key(a) - key(b));
  return Array.from(random.permutation(Math.ceil(order.length / BATCH)), (i) =>
    order.subarray(i * BATCH, (i + 1) * BATCH),
  );
}

/** Trains BattRAE with Adam to score true pairs above spoiled ones. `onEpoch` gets each epoch's mean loss. */
export function trainNetwork(
  tf: TensorFlow,
  pairs: PhrasePairs,
  words: readonly [source: number, target: number],
  { score, dimensions, epochs }: NetworkOptions,
  onEpoch: (loss: number) => void,
): Network {
  const random = new Random(1);
  const variables: ReturnType<TensorFlow['variable']>[] = [];
  let parameters!: Parameters<Tensor>;
  tf.tidy(() => {
    const keep = (values: Tensor): Tensor => variables[variables.push(tf.variable(values)) - 1]!;
    parameters = mapParameters(initialParameters(tf, words, dimensions, random), keep);
  });
  const read = (): Parameters<Float32Array> => mapParameters(parameters, (values) => values.dataSync<'float32'>());
  const graph = new Graph(tf, parameters, score);
  const optimizer = tf.train.adam(LEARNING_RATE);
  try {
    for (let epoch = 0; epoch < epochs; epoch++) {
      let total = 0;
      for (const batch of batchesOf(pairs, random)) {
        const current = read();
        const [source, target] = (['source', 'target'] as const).map((side): Trees => {
          const { values } = pairs[side];
          const phrases = Array.from(batch, (i) => [...rowAt(pairs[side], i)]);
          // Words are drawn as often as they occur, so that rarity alone does not give a spoiled phrase away.
          return plantTrees(phrases, current[side], () => values[random.below(values.length)]!, random);
        });
        tf.tidy(() => {
          total +=
            batch.length *
            optimizer.minimize(() => graph.evaluate(source!, target!).loss, true, variables)!.dataSync()[0]!;
        });
      }
      onEpoch(total / rowCount(pairs.source));
    }
    return { score, ...mapParameters(read(), (values) => values.slice()) };
  } finally {
    optimizer.dispose();
    tf.dispose(variables);
  }
}
