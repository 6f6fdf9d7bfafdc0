import type { Model } from '../model/model';
import { scaleName } from '../model/quantize';
import { NORM_EPSILON, type Operations, positionEncoding } from '../network/operations';
import { type Architecture, cacheSlots } from '../network/transformer';
import type { Heap } from './heap';

/** A float32 matrix on the heap. */
export interface Rows {
  address: number;
  count: number;
  width: number;
  /** Its 16-bit copy, made once for all the products that it enters. */
  quantized: { values: number; scales: number } | undefined;
}

export interface Tokens {
  ids: readonly number[];
  positions: readonly number[];
}

/** Addresses of the `attend` kernel's view and scratch. */
export interface View {
  lists: number;
  scores: number;
}

interface Weight {
  address: number;
  rows: number;
  width: number;
  /** Of an int8 matrix's rows. */
  scales: number | undefined;
}

export class KernelOperations implements Operations<Rows, Tokens, View> {
  readonly #architecture: Architecture;
  readonly #weights = new Map<string, Weight>();
  readonly #positions: Float32Array[] = [];
  #caches: Rows[] = [];

  constructor(
    readonly heap: Heap,
    { manifest, weights }: Model,
  ) {
    this.#architecture = manifest.architecture;
    for (const [name, { shape, data }] of weights) {
      const [rows = 0, width = 1] = shape;
      const scales = data instanceof Int8Array ? heap.store(weights.get(scaleName(name))!.data) : undefined;
      // Products run over whole tiles of four rows.
      this.#weights.set(name, { address: heap.store(data, 3 * width * data.BYTES_PER_ELEMENT), rows, width, scales });
    }
  }

  /** Starts empty caches with room for `capacity` tokens. */
  resetCaches(capacity: number): void {
    this.#caches = Array.from({ length: cacheSlots(this.#architecture) }, () => ({
      ...this.#allocate(capacity, this.#architecture.width),
      count: 0,
    }));
  }

  /** `lists[i]` is the rows that query i attends to. */
  view(lists: readonly (readonly number[])[]): View {
    const length = lists.reduce((sum, list) => sum + list.length + 1, 0);
    const view = { lists: this.heap.allocate(4 * length), scores: this.heap.allocate(4 * length) };
    const { ints } = this.heap;
    let at = view.lists / 4;
    for (const list of lists) {
      ints[at++] = list.length;
      for (const row of list) ints[at++] = row;
    }
    return view;
  }

  embed(table: string, { ids, positions }: Tokens): Rows {
    const { address, width, scales } = this.#weights.get(table)!;
    const out = this.#allocate(ids.length, width);
    const { floats, bytes } = this.heap;
    for (const [row, id] of ids.entries()) {
      const position = positions[row]!;
      this.#positions[position] ??= positionEncoding(position, width);
      const encoding = this.#positions[position];
      const [values, from, scale] =
        scales === undefined ? [floats, address / 4, 1] : [bytes, address, floats[scales / 4 + id]!];
      const factor = scale * Math.sqrt(width);
      const to = out.address / 4 + row * width;
      for (let i = 0; i < width; i++) floats[to + i] = values[from + id * width + i]! * factor + encoding[i]!;
    }
    return out;
  }

  normalize(gain: string, x: Rows): Rows {
    const out = this.#allocate(x.count, x.width);
    this.heap.kernels.normalize(
      out.address,
      x.address,
      this.#weights.get(gain)!.address,
      x.count,
      x.width,
      NORM_EPSILON,
    );
    return out;
  }

  /** The result's width is rounded up to a multiple of four. */
  linear(weight: string, x: Rows, activation?: 'relu'): Rows {
    const { address, rows, scales } = this.#weights.get(weight)!;
    const { kernels } = this.heap;
    const out = this.#allocate(x.count, Math.ceil(rows / 4) * 4);
    const floor = activation === 'relu' ? 0 : -Infinity;
    if (scales === undefined) {
      kernels.multiplyFloat32(out.address, x.address, address, x.count, x.width, out.width, floor);
      return out;
    }
    if (!x.quantized) {
      x.quantized = { values: this.heap.allocate(2 * x.count * x.width), scales: this.heap.allocate(4 * x.count) };
      kernels.quantize(x.quantized.values, x.quantized.scales, x.address, x.count, x.width);
    }
    const input = x.quantized;
    kernels.multiplyInt8(out.address, input.values, input.scales, address, scales, x.count, x.width, out.width, floor);
    return out;
  }

  /** Overwrites `update`. */
  residual(x: Rows, update: Rows): Rows {
    this.heap.kernels.add(update.address, x.address, update.address, x.count * x.width);
    return update;
  }

  cache(slot: number, x: Rows): Rows {
    const cache = this.#caches[slot]!;
    const rowBytes = 4 * x.width;
    this.heap.bytes.copyWithin(cache.address + cache.count * rowBytes, x.address, x.address + x.count * rowBytes);
    cache.count += x.count;
    return cache;
  }

  attend(queries: Rows, keys: Rows, values: Rows, { lists, scores }: View): Rows {
    const { count, width } = queries;
    const { heads } = this.#architecture;
    const out = this.#allocate(count, width);
    this.heap.kernels.attend(
      out.address,
      queries.address,
      keys.address,
      values.address,
      lists,
      scores,
      count,
      width,
      heads,
    );
    return out;
  }

  #allocate(count: number, width: number): Rows {
    return { address: this.heap.allocate(4 * count * width), count, width, quantized: undefined };
  }
}
