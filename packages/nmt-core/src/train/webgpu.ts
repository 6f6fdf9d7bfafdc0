// TensorFlow.js's WebGPU back end is made for inference on fixed shapes. It pools buffers by exact size, so batches of
// varied shapes fill any GPU, and it makes a staging buffer for each upload. These replacements suit training.
import * as tf from '@tensorflow/tfjs';
import { registerLstm } from './webgpu-lstm';

interface Stored {
  shape: number[];
  values: Float32Array | Int32Array | Uint8Array | null;
  resource?: GPUBuffer;
}

type Uniforms = { type: string; data: number[] }[];

/** The private parts of that back end, as of 4.22. */
interface Internals {
  device: GPUDevice;
  bufferManager: BufferPool;
  tensorMap: { get(id: object): Stored };
  uniformPendingDisposal: GPUBuffer[];
  read(id: object): Promise<NonNullable<Stored['values']>>;
  uploadToGPU(id: object): void;
  makeUniforms(uniforms: Uniforms): GPUBufferBinding;
}

const DISPATCHES_PER_SUBMIT = 200;
const CACHED_UNIFORMS = 20_000;

/** Buffers whose sizes are powers of two. */
class BufferPool {
  readonly #free = new Map<string, GPUBuffer[]>();
  readonly #homes = new Map<GPUBuffer, GPUBuffer[]>();
  numBytesAllocated = 0;

  constructor(private readonly device: GPUDevice) {}

  acquireBuffer(bytes: number, usage: number): GPUBuffer {
    const size = 2 ** (32 - Math.clz32(Math.max(256, bytes) - 1));
    const home = this.#free.getOrInsertComputed(`${size} ${usage}`, () => []);
    if (home.length > 0) return home.pop()!;
    const buffer = this.device.createBuffer({ size, usage });
    this.#homes.set(buffer, home);
    this.numBytesAllocated += size;
    return buffer;
  }

  releaseBuffer(buffer: GPUBuffer): void {
    this.#homes.get(buffer)!.push(buffer);
  }

  dispose(): void {
    for (const buffer of this.#homes.keys()) buffer.destroy();
  }
}

/** Call it once the back end is current, before it holds a tensor. */
export function adaptWebGpu(): void {
  const backend = tf.backend() as unknown as Internals;
  if (backend.bufferManager instanceof BufferPool) return;
  const { device, tensorMap } = backend;
  const { queue } = device;
  const pool = new BufferPool(device);
  backend.bufferManager = pool;
  tf.env().set('WEBGPU_DEFERRED_SUBMIT_BATCH_SIZE', DISPATCHES_PER_SUBMIT);
  registerLstm();

  // Every dispatch asks for its pipeline's layout, and Dawn wraps it anew each time.
  const createPipeline = device.createComputePipeline.bind(device);
  device.createComputePipeline = (descriptor) => {
    const pipeline = createPipeline(descriptor);
    const layout = pipeline.getBindGroupLayout(0);
    return Object.assign(pipeline, { getBindGroupLayout: () => layout });
  };

  // A buffer returns to the pool only after its last use is submitted, so writing to it at once is safe.
  backend.uploadToGPU = (id) => {
    const stored = tensorMap.get(id);
    if (stored.resource) return;
    const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const { shape, values } = stored;
    stored.resource = pool.acquireBuffer(4 * tf.util.sizeFromShape(shape), STORAGE | COPY_SRC | COPY_DST);
    if (values) queue.writeBuffer(stored.resource, 0, values instanceof Uint8Array ? Int32Array.from(values) : values);
    stored.values = null;
  };

  // A failed allocation or dispatch leaves stale numbers behind, which must not pass for results.
  let failure: Error | undefined;
  device.onuncapturederror = ({ error }) => {
    failure ??= new Error(`WebGPU failed: ${error.message.split('\n')[0]}; try a smaller batchTokens`);
  };
  const read = backend.read.bind(backend);
  backend.read = async (id) => {
    const size = tf.util.sizeFromShape(tensorMap.get(id).shape);
    const values = await read(id);
    if (failure) throw failure;
    return values.length > size ? values.slice(0, size) : values;
  };

  const makeUniforms = backend.makeUniforms.bind(backend);
  const bindings = new Map<string, GPUBufferBinding>();
  backend.makeUniforms = (uniforms) => {
    if (bindings.size >= CACHED_UNIFORMS) {
      for (const { buffer } of bindings.values()) backend.uniformPendingDisposal.push(buffer);
      bindings.clear();
    }
    let key = '';
    for (const { type, data } of uniforms) key += type[0] + data.join();
    return bindings.getOrInsertComputed(key, () => {
      const binding = makeUniforms(uniforms);
      backend.uniformPendingDisposal.pop();
      return binding;
    });
  };
}
