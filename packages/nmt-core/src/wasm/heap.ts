import { bytesOf } from '../model/safetensors';
import base64 from './kernels.wasm';

/** The exports of assembly/kernels.ts, which documents their arguments. */
type Kernels = Record<
  | 'quantize'
  | 'multiplyInt8'
  | 'multiplyFloat32'
  | 'add'
  | 'tanh'
  | 'lstm'
  | 'normalize'
  | 'attend'
  | 'padAndMax'
  | 'logSumExp'
  | 'positionsAbove',
  (...args: number[]) => number
> & { memory: WebAssembly.Memory };

const PAGE = 65536;

/** An instance of the kernels, with its memory as a stack. Allocating may replace the typed views. */
export class Heap {
  /** The next free address. Set it back to free everything allocated since. */
  top: number;
  bytes!: Int8Array;
  ints!: Uint32Array;
  floats!: Float32Array;

  private constructor(readonly kernels: Kernels) {
    this.top = kernels.memory.buffer.byteLength;
    this.#refreshViews();
  }

  static async create(): Promise<Heap> {
    const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
    return new Heap(instance.exports as Kernels);
  }

  allocate(byteLength: number): number {
    const address = this.top;
    this.top += Math.ceil(byteLength / 16) * 16;
    if (this.top > this.bytes.length) {
      this.kernels.memory.grow(Math.ceil((this.top - this.bytes.length + this.top / 4) / PAGE));
      this.#refreshViews();
    }
    return address;
  }

  /** Copies `data` in, followed by `slack` spare bytes. */
  store(data: ArrayBufferView, slack = 0): number {
    const address = this.allocate(data.byteLength + slack);
    new Uint8Array(this.bytes.buffer).set(bytesOf(data), address);
    return address;
  }

  #refreshViews(): void {
    const { buffer } = this.kernels.memory;
    this.bytes = new Int8Array(buffer);
    this.ints = new Uint32Array(buffer);
    this.floats = new Float32Array(buffer);
  }
}
