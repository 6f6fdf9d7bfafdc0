import * as tf from '@tensorflow/tfjs';
import { type Architecture, createNetwork } from '../network/architecture';
import { TARGET_EMBEDDING } from '../network/operations';
import { BOUNDARY } from '../text/vocabulary';
import type { Example } from './batches';
import { logNormalizer, lookUp } from './gradients';
import { type Computation, type Parameters, TensorOperations, type Tokens } from './operations';

const HIDDEN = -1e9;

export interface LossOptions extends Computation {
  labelSmoothing: number;
  /** Whether word dropout hides the next input token of a side. */
  hides?: (side: keyof Example) => boolean;
}

/** One value for each cell of the sequences, padded to the longest. */
function grid(sequences: readonly number[][], cell: (sequence: number[], position: number) => number): number[] {
  const length = Math.max(...sequences.map((sequence) => sequence.length));
  const cells: number[] = [];
  for (const sequence of sequences)
    for (let position = 0; position < length; position++) cells.push(cell(sequence, position));
  return cells;
}

function tokensOf(sequences: readonly number[][], shift: number, hides?: () => boolean | undefined): Tokens {
  const ids = grid(sequences, (sequence, position) => sequence[position - shift] ?? BOUNDARY);
  return {
    ids: tf.tensor1d(ids, 'int32'),
    length: ids.length / sequences.length,
    lengths: sequences.map((sequence) => sequence.length),
    shown: ids.map((id) => (id !== BOUNDARY && hides?.() ? 0 : 1)),
  };
}

/** Mean cross-entropy of the target tokens against smoothed labels. Call it inside `tf.tidy` or a gradient. */
export function batchLoss(
  architecture: Architecture,
  parameters: Parameters,
  batch: readonly Example[],
  { labelSmoothing, hides, ...computation }: LossOptions,
): tf.Scalar {
  const sources = batch.map((example) => example.source);
  const targets = batch.map((example) => example.target);
  const inputs = tokensOf(targets, 1, () => hides?.('target'));
  const sequences = batch.length;
  const padding = grid(sources, (source, position) => (position < source.length ? 0 : HIDDEN));
  const sourceView = { sequences, mask: tf.reshape(padding, [sequences, 1, 1, -1]) };
  const positions = [...Array(inputs.length).keys()];
  const prefixView = {
    sequences,
    mask: tf.tensor(positions.map((query) => positions.map((key) => (key > query ? HIDDEN : 0)))),
  };

  const network = createNetwork(architecture, new TensorOperations(architecture.width, parameters, computation));
  const memory = network.encode(
    tokensOf(sources, 0, () => hides?.('source')),
    sourceView,
  );
  const states = network.decode(inputs, prefixView, memory, sourceView);

  // The smoothed label's expected logit is a dot product with its expected embedding, so no one-hot matrix is built.
  const table = parameters.get(TARGET_EMBEDDING)!;
  let labels = tf.mul(lookUp(table, tokensOf(targets, 0).ids), 1 - labelSmoothing);
  if (labelSmoothing > 0) labels = tf.add(labels, tf.mul(tf.mean(table, 0), labelSmoothing));
  const losses = tf.sub(logNormalizer(computation.arithmetic, states, table), tf.sum(tf.mul(states, labels), 1));
  const count = targets.reduce((sum, target) => sum + target.length, 0);
  const weights = grid(targets, (target, position) => (position < target.length ? 1 / count : 0));
  return tf.sum(tf.mul(losses, weights));
}
