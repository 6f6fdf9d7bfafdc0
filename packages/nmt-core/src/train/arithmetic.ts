import { readFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs';

/** Matrix products in a working precision. None of these has a gradient, and only they may touch a narrowed tensor. */
export interface Arithmetic {
  /** From float32 to the working precision. */
  narrow(x: tf.Tensor): tf.Tensor;
  widen(x: tf.Tensor): tf.Tensor;
  /** Of two matrices, or of two stacks of them. */
  multiply(a: tf.Tensor, b: tf.Tensor, transposeA?: boolean, transposeB?: boolean): tf.Tensor;
}

export const FLOAT32: Arithmetic = {
  narrow: (x) => x,
  widen: (x) => x,
  multiply: tf.matMul,
};

interface NativeTensor {
  id: number;
  shape: number[];
  dtype: number;
}

/** The part of tfjs-node's back end that runs any operation of libtensorflow. */
interface NativeBackend {
  binding: {
    TF_ATTR_TYPE: number;
    TF_ATTR_BOOL: number;
    executeOp(name: string, attributes: object[], inputs: number[], outputs: number): NativeTensor[];
  };
  getInputTensorIds(tensors: tf.Tensor[]): number[];
  createOutputTensor(tensor: NativeTensor): tf.Tensor;
}

const [DT_FLOAT, DT_BFLOAT16] = [1, 14];

/** TensorFlow.js has no bfloat16 type, so it holds and frees the result as if it were float32. */
function native(name: string, attributes: Record<string, number | boolean>, ...inputs: tf.Tensor[]): tf.Tensor {
  const backend = tf.backend() as unknown as NativeBackend;
  const { binding } = backend;
  const list = Object.entries(attributes).map(([key, value]) => ({
    name: key,
    type: typeof value === 'number' ? binding.TF_ATTR_TYPE : binding.TF_ATTR_BOOL,
    value,
  }));
  const [output] = binding.executeOp(name, list, backend.getInputTensorIds(inputs), 1);
  return backend.createOutputTensor({ ...output!, dtype: DT_FLOAT });
}

export const BFLOAT16: Arithmetic = {
  narrow: (x) => native('Cast', { SrcT: DT_FLOAT, DstT: DT_BFLOAT16, Truncate: false }, x),
  widen: (x) => native('Cast', { SrcT: DT_BFLOAT16, DstT: DT_FLOAT, Truncate: false }, x),
  multiply: (a, b, transposeA = false, transposeB = false) =>
    a.rank === 2
      ? native('MatMul', { T: DT_BFLOAT16, transpose_a: transposeA, transpose_b: transposeB }, a, b)
      : native('BatchMatMulV2', { T: DT_BFLOAT16, adj_x: transposeA, adj_y: transposeB }, a, b),
};

/** Whether the current back end multiplies bfloat16 in hardware, which is twice as fast as float32. */
export function hasBfloat16(): boolean {
  if (tf.getBackend() !== 'tensorflow' || process.platform !== 'linux') return false;
  return /\bavx512_bf16\b/.test(readFileSync('/proc/cpuinfo', 'utf8'));
}
