import { bytesOf } from '../model/safetensors';
import base64 from './kernels.wasm';

/** The exports of assembly/kernels.ts, whose modules document their arguments. */
type Kernels = Record<
  | 'packInt8'
  | 'packFloat32'
  | 'quantize'
  | 'multiplyInt8'
  | 'multiplyFloat32'
  | 'embed'
  | 'add'
  | 'tanh'
  | 'lstm'
  | 'normalize'
  | 'attend'
  | 'padAndMax'
  | 'logSumExp'
  | 'top',
  (...args: number[]) => number
> & { memory: WebAssembly.Memory };

const PAGE = 65536;
const CACHE_LINE = 64;

/** Shared, so that what the engine has optimised for one model serves the next. */
let compiled: WebAssembly.Module | undefined;

export const roundUp = (count: number, multiple: number): number => Math.ceil(count / multiple) * multiple;

/** An instance of the kernels, with its memory as a stack. Allocating may replace the typed views. */
export class Heap {
  readonly kernels: Kernels;
  /** The next free address. Set it back to free everything allocated since. */
  top: number;
  bytes!: Uint8Array;
  ints!: Uint32Array;
  floats!: Float32Array;

  constructor() {
    compiled ??= new WebAssembly.Module(Uint8Array.fromBase64(base64));
    this.kernels = new WebAssembly.Instance(compiled).exports as Kernels;
    // The kernels' constants come first.
    this.top = this.kernels.memory.buffer.byteLength;
    this.#refreshViews();
  }

  allocate(byteLength: number): number {
    const address = this.top;
    this.top += roundUp(byteLength, CACHE_LINE);
    if (this.top > this.bytes.length) {
      this.kernels.memory.grow(Math.ceil((this.top - this.bytes.length + this.top / 4) / PAGE));
      this.#refreshViews();
    }
    return address;
  }

  store(data: ArrayBufferView): number {
    const address = this.allocate(data.byteLength);
    this.bytes.set(bytesOf(data), address);
    return address;
  }

  #refreshViews(): void {
    const { buffer } = this.kernels.memory;
    this.bytes = new Uint8Array(buffer);
    this.ints = new Uint32Array(buffer);
    this.floats = new Float32Array(buffer);
  }
}
