import * as tf from '@tensorflow/tfjs';
import { type Memory, type Operations, positionEncoding, type Scan } from '../network/operations';
import { type Arithmetic, FLOAT32 } from './arithmetic';
import { lookUp, product, relu, rmsNorm, swapAxes } from './gradients';
import { LSTM } from './webgpu-lstm';

/** Sequences padded to one length, row after row. */
export interface Tokens {
  ids: tf.Tensor1D;
  length: number;
  /** Of each sequence, without its padding. */
  lengths: readonly number[];
  /** For each token 1, or 0 if word dropout hides it. */
  shown: readonly number[];
}

export interface View {
  sequences: number;
  /** Added to the scores [sequences, heads, queries, keys]: 0 where a query may look, very negative elsewhere. */
  mask: tf.Tensor;
}

export type Parameters = ReadonlyMap<string, tf.Tensor>;

export interface Computation {
  arithmetic: Arithmetic;
  /** Gives a dropout mask of this many values. */
  dropout?: ((size: number) => tf.Tensor) | undefined;
}

export class TensorOperations implements Operations<tf.Tensor, Tokens, View> {
  /** Each LSTM's bias in every row, so that its gradient is summed over the rows once and not at every step. */
  readonly #biases = new Map<string, tf.Tensor>();

  constructor(
    private readonly width: number,
    private readonly parameters: Parameters,
    private readonly computation: Computation,
  ) {}

  embed(table: string, { ids, length, shown }: Tokens, positioned: boolean): tf.Tensor {
    const { width } = this;
    const scales = tf.tensor(
      shown.map((one) => one * Math.sqrt(width)),
      [ids.size, 1],
    );
    const rows = tf.mul(lookUp(this.parameters.get(table)!, ids), scales);
    if (!positioned) return rows;
    const positions = new Float32Array(length * width);
    for (let position = 0; position < length; position++)
      positions.set(positionEncoding(position, width), position * width);
    return tf.reshape(tf.add(tf.reshape(rows, [-1, positions.length]), positions), rows.shape);
  }

  normalize(gain: string, x: tf.Tensor): tf.Tensor {
    return rmsNorm(x, this.parameters.get(gain)!);
  }

  linear(weight: string, x: tf.Tensor, activation?: 'relu'): tf.Tensor {
    const y = product(this.computation.arithmetic, x, this.parameters.get(weight)!, true);
    return activation === 'relu' ? relu(y) : y;
  }

  add(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
    return tf.add(a, b);
  }

  tanh(x: tf.Tensor): tf.Tensor {
    return tf.tanh(x);
  }

  drop(x: tf.Tensor): tf.Tensor {
    const mask = this.computation.dropout?.(x.size);
    return mask ? tf.mul(x, tf.reshape(mask, x.shape)) : x;
  }

  /** Training sees whole sequences at once, so there are no earlier steps. */
  cache(_slot: number, x: tf.Tensor): tf.Tensor {
    return x;
  }

  attend(queries: tf.Tensor, { keys, values }: Memory<tf.Tensor>, { sequences, mask }: View, heads: number): tf.Tensor {
    const size = this.width / heads;
    const lengthOf = (x: tf.Tensor): number => x.shape[0]! / sequences;
    // [sequences × length, width] → [sequences × heads, length, size]
    const split = (x: tf.Tensor): tf.Tensor => {
      const shape = [sequences * heads, lengthOf(x), size];
      return heads === 1 ? tf.reshape(x, shape) : swapAxes(x, [sequences, lengthOf(x), heads], shape);
    };
    const scores = tf.mul(product(FLOAT32, split(queries), split(keys), true), 1 / Math.sqrt(size));
    const weights = tf.softmax(tf.add(tf.reshape(scores, [sequences, heads, lengthOf(queries), -1]), mask));
    const context = product(FLOAT32, tf.reshape(weights, scores.shape), split(values), false);
    return swapAxes(context, [sequences, heads, lengthOf(queries)], queries.shape);
  }

  lstm(name: string, gates: tf.Tensor, cell: tf.Tensor): [tf.Tensor, tf.Tensor] {
    const bias = this.#biases.getOrInsertComputed(name, () =>
      tf.add(tf.zeros(gates.shape), this.parameters.get(name)!),
    );
    if (tf.getKernel(LSTM, tf.getBackend())) return tf.engine().runKernel(LSTM, { gates, bias, cell });
    const [input, forget, output, candidate] = tf.split(tf.add(gates, bias), 4, 1);
    const next = tf.add(tf.mul(tf.sigmoid(input!), tf.tanh(candidate!)), tf.mul(tf.sigmoid(forget!), cell));
    return [tf.mul(tf.sigmoid(output!), tf.tanh(next)), next];
  }

  scan(x: tf.Tensor, { tokens, sequence, states, backward, source, step }: Scan<tf.Tensor, Tokens, View>): tf.Tensor {
    const { length, lengths } = tokens;
    const inputs = tf.unstack(tf.reshape(x, [lengths.length, length, -1]), 1);
    const outputs: tf.Tensor[] = [];
    let state = Array<tf.Tensor>(states).fill(tf.zeros([lengths.length, this.width]));
    for (let i = 0; i < length; i++) {
      const position = backward ? length - 1 - i : i;
      state = step(inputs[position]!, state, source ?? sequence);
      if (backward && lengths.some((own) => position >= own)) {
        // Read backwards, the padding comes first, and must leave the state at zero.
        const real = tf.tensor(lengths.map((own) => [Number(position < own)]));
        state = state.map((part) => tf.mul(part, real));
      }
      outputs[position] = state[0]!;
    }
    return tf.reshape(tf.concat(outputs, 1), [-1, this.width]);
  }
}
