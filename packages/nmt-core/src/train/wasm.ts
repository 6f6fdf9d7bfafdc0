// The WASM back end multiplies on one thread and without tiles, and gathers one number at a time. These kernels take
// the cases that training meets, and leave the rest to its own.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import * as tf from '@tensorflow/tfjs';
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import base64 from './training.wasm';

/** The exports of assembly/training.ts. */
type Products = Record<'multiply' | 'packedBytes' | 'scratchBytes', (...args: number[]) => number>;
type Kernel = (inputs: Record<string, tf.TensorInfo>, attributes: tf.NamedAttrMap) => tf.TensorInfo | undefined;

const PAGE = 65536;
const MAX_THREADS = 8;
/** Waking a thread is worth it for this many multiplications. */
const THREAD_WORK = 500_000;
const SERVE = `const { module, memory, thread } = process.getBuiltinModule('worker_threads').workerData;
new WebAssembly.Instance(module, { env: { memory } }).exports.serve(thread);`;

const { sizeFromShape } = tf.util;
const backend = (): BackendWasm => tf.backend() as BackendWasm;

function matrixProduct(): Kernel {
  const module = new WebAssembly.Module(Uint8Array.fromBase64(base64));
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 32768, shared: true });
  const products = new WebAssembly.Instance(module, { env: { memory } }).exports as Products;
  const threads = Math.min(MAX_THREADS, availableParallelism());
  for (let thread = 1; thread < threads; thread++)
    new Worker(SERVE, { eval: true, execArgv: [], workerData: { module, memory, thread } }).unref();

  return ({ a, b }, { transposeA, transposeB }) => {
    const stack = a!.shape.slice(0, -2);
    const [rows = 0, inner = 0] = transposeA ? a!.shape.slice(-2).reverse() : a!.shape.slice(-2);
    const columns = b!.shape.at(transposeB ? -2 : -1)!;
    const count = sizeFromShape(stack);
    const work = count * rows * inner * columns;
    const fitting = [...stack, ...(transposeB ? [columns, inner] : [inner, columns])];
    if (work === 0 || a!.dtype !== 'float32' || !tf.util.arraysEqual(b!.shape, fitting)) return undefined;

    const result = backend().makeOutput([...stack, rows, columns], 'float32');
    let top = PAGE;
    const allocate = (bytes: number): number => {
      const address = top;
      top += Math.ceil(bytes / 64) * 64;
      return address;
    };
    const [left = 0, right = 0, out = 0] = [a!, b!, result].map(({ shape }) => allocate(4 * sizeFromShape(shape)));
    const space = allocate(products.packedBytes(count, inner, columns) + threads * products.scratchBytes(inner));
    if (top > memory.buffer.byteLength) memory.grow(Math.ceil((top - memory.buffer.byteLength) / PAGE));
    const floats = new Float32Array(memory.buffer);
    floats.set(backend().typedArrayFromHeap(a!), left / 4);
    floats.set(backend().typedArrayFromHeap(b!), right / 4);
    const helpers = Math.min(threads - 1, Math.floor(work / THREAD_WORK));
    products.multiply(
      out,
      left,
      right,
      space,
      count,
      rows,
      inner,
      columns,
      Number(transposeA),
      Number(transposeB),
      helpers,
    );
    backend()
      .typedArrayFromHeap(result)
      .set(floats.subarray(out / 4, out / 4 + count * rows * columns));
    return result;
  };
}

const gatherRows: Kernel = ({ x, indices }, { axis, batchDims }) => {
  if (axis !== 0 || batchDims !== 0 || x!.dtype !== 'float32' || x!.shape.length !== 2) return undefined;
  const [size = 0, width = 0] = x!.shape;
  const rows = backend().typedArrayFromHeap(indices!).slice();
  if (rows.some((row) => row < 0 || row >= size)) return undefined;
  const result = backend().makeOutput([...indices!.shape, width], 'float32');
  const [from, to] = [backend().typedArrayFromHeap(x!), backend().typedArrayFromHeap(result)];
  for (const [i, row] of rows.entries()) to.set(from.subarray(row * width, (row + 1) * width), i * width);
  return result;
};

function replace(kernelName: string, kernel: Kernel): void {
  const own = tf.getKernel(kernelName, 'wasm');
  tf.unregisterKernel(kernelName, 'wasm');
  tf.registerKernel({
    ...own,
    kernelFunc: (args) => kernel(args.inputs as Record<string, tf.TensorInfo>, args.attrs!) ?? own.kernelFunc(args),
  });
}

let adapted = false;

export function adaptWasm(): void {
  if (adapted) return;
  adapted = true;
  replace(tf.BatchMatMul, matrixProduct());
  replace(tf.GatherV2, gatherRows);
}
