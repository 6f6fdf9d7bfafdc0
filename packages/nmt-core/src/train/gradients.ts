// Operations with gradients of their own: TensorFlow.js's are slower for these, or missing on the WASM back end.
import * as tf from '@tensorflow/tfjs';
import { NORM_EPSILON } from '../network/operations';
import type { Arithmetic } from './arithmetic';

type Backward = (gradient: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[];

function withGradient(
  inputs: tf.Tensor[],
  forward: () => { value: tf.Tensor; saved: tf.Tensor[] },
  gradFunc: Backward,
): tf.Tensor {
  return tf.customGrad((...args) => {
    const { value, saved } = forward();
    (args.at(-1) as tf.GradSaveFunc)(saved);
    return { value, gradFunc };
  })(...inputs);
}

/** a × b, or a × bᵀ, of two matrices or two stacks of them. */
export function product(
  { narrow, widen, multiply }: Arithmetic,
  a: tf.Tensor,
  b: tf.Tensor,
  transposeB: boolean,
): tf.Tensor {
  return withGradient(
    [a, b],
    () => {
      const saved = [narrow(a), narrow(b)];
      return { value: widen(multiply(saved[0]!, saved[1]!, false, transposeB)), saved };
    },
    (gradient, [left, right]) => {
      const dy = narrow(gradient);
      return [
        widen(multiply(dy, right!, false, !transposeB)),
        widen(transposeB ? multiply(dy, left!, true) : multiply(left!, dy, true)),
      ];
    },
  );
}

export function lookUp(table: tf.Tensor, ids: tf.Tensor1D): tf.Tensor {
  return withGradient(
    [table],
    () => ({ value: tf.gather(table, ids), saved: [ids] }),
    (dy, [indices]) => [tf.scatterND(tf.reshape(indices!, [-1, 1]), dy, table.shape)],
  );
}

/** Reads `x` as [groups, a, b, size], and gives [groups, b, a, size] in `shape`. Gathering is faster than transposing. */
export function swapAxes(x: tf.Tensor, [groups, a, b]: [number, number, number], shape: number[]): tf.Tensor {
  const swap = (input: tf.Tensor, first: number, second: number, result: number[]): tf.Tensor => {
    const order = new Int32Array(groups * a * b);
    for (let group = 0, at = 0; group < groups; group++) {
      for (let j = 0; j < second; j++) for (let i = 0; i < first; i++) order[at++] = (group * first + i) * second + j;
    }
    return tf.reshape(tf.gather(tf.reshape(input, [order.length, -1]), tf.tensor1d(order, 'int32')), result);
  };
  return withGradient(
    [x],
    () => ({ value: swap(x, a, b, shape), saved: [] }),
    (dy) => [swap(dy, b, a, x.shape)],
  );
}

const rowMean = (x: tf.Tensor): tf.Tensor => tf.mean(x, 1, true);

export function rmsNorm(x: tf.Tensor, gain: tf.Tensor): tf.Tensor {
  return withGradient(
    [x, gain],
    () => {
      const inverse = tf.rsqrt(tf.add(rowMean(tf.square(x)), NORM_EPSILON));
      const unit = tf.mul(x, inverse);
      return { value: tf.mul(unit, gain), saved: [unit, inverse, gain] };
    },
    (dy, [unit, inverse, scale]) => {
      const dUnit = tf.mul(dy, scale!);
      const dx = tf.mul(tf.sub(dUnit, tf.mul(unit!, rowMean(tf.mul(dUnit, unit!)))), inverse!);
      return [dx, tf.sum(tf.mul(dy, unit!), 0)];
    },
  );
}

/** max(x, 0), whose gradient needs no comparison, cast or selection. */
export function relu(x: tf.Tensor): tf.Tensor {
  return withGradient(
    [x],
    () => {
      const value = tf.relu(x);
      return { value, saved: [value] };
    },
    (dy, [y]) => [tf.mul(dy, tf.sign(y!))],
  );
}

/** log Σ exp(states × tableᵀ) for each row, in few passes over that large product. */
export function logNormalizer({ narrow, widen, multiply }: Arithmetic, states: tf.Tensor, table: tf.Tensor): tf.Tensor {
  return withGradient(
    [states, table],
    () => {
      const matrix = narrow(table);
      const logits = widen(multiply(narrow(states), matrix, false, true));
      const probabilities = tf.softmax(logits);
      const value = tf.sub(tf.max(logits, 1), tf.log(tf.max(probabilities, 1)));
      return { value, saved: [narrow(probabilities), states, matrix] };
    },
    (dy, [probabilities, input, matrix]) => {
      const column = tf.reshape(dy, [-1, 1]);
      return [
        tf.mul(widen(multiply(probabilities!, matrix!)), column),
        widen(multiply(probabilities!, narrow(tf.mul(input!, column)), true)),
      ];
    },
  );
}
