import * as tf from '@tensorflow/tfjs';
import { type Architecture, TARGET_EMBEDDING, Transformer } from '../network/transformer';
import { BOUNDARY } from '../text/vocabulary';
import type { Example } from './batches';
import { logNormalizer, lookUp } from './gradients';
import { type Parameters, TensorOperations, type Tokens } from './operations';
import type { Random } from './random';

const HIDDEN = -1e9;

export interface Regularization {
  labelSmoothing: number;
  dropout?: { rate: number; random: Random };
}

/** One value for each cell of the sequences, padded to the longest. */
function grid(sequences: readonly number[][], cell: (sequence: number[], position: number) => number): number[] {
  const length = Math.max(...sequences.map((sequence) => sequence.length));
  return sequences.flatMap((sequence) => Array.from({ length }, (_, position) => cell(sequence, position)));
}

function tokensOf(sequences: readonly number[][], shift = 0): Tokens {
  const ids = grid(sequences, (sequence, position) => sequence[position - shift] ?? BOUNDARY);
  return { ids: tf.tensor1d(ids, 'int32'), length: ids.length / sequences.length };
}

/** Mean cross-entropy of the target tokens against smoothed labels. Call it inside `tf.tidy` or a gradient. */
export function batchLoss(
  architecture: Architecture,
  parameters: Parameters,
  batch: readonly Example[],
  { labelSmoothing, dropout }: Regularization,
): tf.Scalar {
  const sources = batch.map((example) => example.source);
  const targets = batch.map((example) => example.target);
  const inputs = tokensOf(targets, 1);
  const sequences = batch.length;
  const padding = grid(sources, (source, position) => (position < source.length ? 0 : HIDDEN));
  const sourceView = { sequences, mask: tf.reshape(padding, [sequences, 1, 1, -1]) };
  const positions = [...Array(inputs.length).keys()];
  const prefixView = {
    sequences,
    mask: tf.tensor(positions.map((query) => positions.map((key) => (key > query ? HIDDEN : 0)))),
  };

  const network = new Transformer(architecture, new TensorOperations(architecture, parameters, dropout));
  const states = network.decode(inputs, prefixView, network.encode(tokensOf(sources), sourceView), sourceView);

  // The smoothed label's expected logit is a dot product with its expected embedding, so no one-hot matrix is built.
  const table = parameters.get(TARGET_EMBEDDING)!;
  let labels = tf.mul(lookUp(table, tokensOf(targets).ids), 1 - labelSmoothing);
  if (labelSmoothing > 0) labels = tf.add(labels, tf.mul(tf.mean(table, 0), labelSmoothing));
  const losses = tf.sub(logNormalizer(states, table), tf.sum(tf.mul(states, labels), 1));
  const count = targets.reduce((sum, target) => sum + target.length, 0);
  const weights = grid(targets, (target, position) => (position < target.length ? 1 / count : 0));
  return tf.sum(tf.mul(losses, weights));
}
