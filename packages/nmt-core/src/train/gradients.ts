// Operations with gradients of their own: TensorFlow.js's are slower for these, or missing on the WASM back end.
import * as tf from '@tensorflow/tfjs';
import { NORM_EPSILON } from '../network/operations';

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

/** The WASM back end is ten times faster with explicit transposes than with `matMul`'s flags. */
function multiply(a: tf.Tensor, b: tf.Tensor, transposeA = false, transposeB = false): tf.Tensor {
  if (tf.getBackend() !== 'wasm') return tf.matMul(a, b, transposeA, transposeB);
  return tf.matMul(transposeA ? tf.transpose(a) : a, transposeB ? tf.transpose(b) : b);
}

/** x [rows, inputs] × weight [outputs, inputs]ᵀ. */
export function project(x: tf.Tensor, weight: tf.Tensor): tf.Tensor {
  return withGradient(
    [x, weight],
    () => ({ value: multiply(x, weight, false, true), saved: [x, weight] }),
    (dy, [input, matrix]) => [multiply(dy, matrix!), multiply(dy, input!, true)],
  );
}

export function lookUp(table: tf.Tensor, ids: tf.Tensor1D): tf.Tensor {
  return withGradient(
    [table],
    () => ({ value: tf.gather(table, ids), saved: [ids] }),
    (dy, [indices]) => [tf.scatterND(tf.reshape(indices!, [-1, 1]), dy, table.shape)],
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
export function logNormalizer(states: tf.Tensor, table: tf.Tensor): tf.Tensor {
  return withGradient(
    [states, table],
    () => {
      const logits = multiply(states, table, false, true);
      const probabilities = tf.softmax(logits);
      const value = tf.sub(tf.max(logits, 1), tf.log(tf.max(probabilities, 1)));
      return { value, saved: [probabilities, states, table] };
    },
    (dy, [probabilities, input, matrix]) => {
      const column = tf.reshape(dy, [-1, 1]);
      return [
        tf.mul(multiply(probabilities!, matrix!), column),
        multiply(probabilities!, tf.mul(input!, column), true),
      ];
    },
  );
}
