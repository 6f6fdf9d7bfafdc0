import * as tf from '@tensorflow/tfjs';
import { type Operations, positionEncoding } from '../network/operations';
import type { Architecture } from '../network/transformer';
import { lookUp, project, relu, rmsNorm } from './gradients';
import type { Random } from './random';

/** Sequences padded to one length, row after row. */
export interface Tokens {
  ids: tf.Tensor1D;
  length: number;
}

export interface View {
  sequences: number;
  /** Added to the scores [sequences, heads, queries, keys]: 0 where a query may look, very negative elsewhere. */
  mask: tf.Tensor;
}

export type Parameters = ReadonlyMap<string, tf.Tensor>;

export class TensorOperations implements Operations<tf.Tensor, Tokens, View> {
  constructor(
    private readonly architecture: Architecture,
    private readonly parameters: Parameters,
    private readonly dropout?: { rate: number; random: Random },
  ) {}

  embed(table: string, { ids, length }: Tokens): tf.Tensor {
    const { width } = this.architecture;
    const positions = new Float32Array(ids.size * width);
    for (let position = 0; position < length; position++) {
      const encoding = positionEncoding(position, width);
      for (let row = position; row < ids.size; row += length) positions.set(encoding, row * width);
    }
    const rows = tf.mul(lookUp(this.parameters.get(table)!, ids), Math.sqrt(width));
    return this.#drop(tf.add(rows, tf.tensor(positions, rows.shape)));
  }

  normalize(gain: string, x: tf.Tensor): tf.Tensor {
    return rmsNorm(x, this.parameters.get(gain)!);
  }

  linear(weight: string, x: tf.Tensor, activation?: 'relu'): tf.Tensor {
    const y = project(x, this.parameters.get(weight)!);
    return activation === 'relu' ? relu(y) : y;
  }

  residual(x: tf.Tensor, update: tf.Tensor): tf.Tensor {
    return tf.add(x, this.#drop(update));
  }

  /** Training sees whole sequences at once, so there are no earlier steps. */
  cache(_slot: number, x: tf.Tensor): tf.Tensor {
    return x;
  }

  attend(queries: tf.Tensor, keys: tf.Tensor, values: tf.Tensor, { sequences, mask }: View): tf.Tensor {
    const { width, heads } = this.architecture;
    const size = width / heads;
    // [sequences × length, width] → [sequences, heads, length, size]
    const split = (x: tf.Tensor): tf.Tensor => tf.transpose(tf.reshape(x, [sequences, -1, heads, size]), [0, 2, 1, 3]);
    const scores = tf.mul(tf.matMul(split(queries), split(keys), false, true), 1 / Math.sqrt(size));
    const context = tf.matMul(tf.softmax(tf.add(scores, mask)), split(values));
    return tf.reshape(tf.transpose(context, [0, 2, 1, 3]), [-1, width]);
  }

  /** A mask from our own generator is seeded, and several times faster than `tf.dropout`. */
  #drop(x: tf.Tensor): tf.Tensor {
    if (!this.dropout?.rate) return x;
    const { rate, random } = this.dropout;
    const mask = new Float32Array(x.size);
    for (let i = 0; i < mask.length; i++) mask[i] = random() < rate ? 0 : 1 / (1 - rate);
    return tf.mul(x, tf.tensor(mask, x.shape));
  }
}
