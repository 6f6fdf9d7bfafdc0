import type { Model } from '../model/model';
import { type Architecture, cacheSlots } from '../network/architecture';
import { type Memory, NORM_EPSILON, type Operations, positionEncoding, type Scan } from '../network/operations';
import { type Heap, roundUp } from './heap';
import { storeWeights, type Weight } from './weights';

/** A float32 matrix on the heap. */
export interface Rows {
  address: number;
  count: number;
  width: number;
  /** Whether it came through a ReLU, and so is mostly zeros. */
  sparse: boolean;
  /** Its 16-bit copy, made once for all the products that it enters. */
  quantized: { values: number; scales: number } | undefined;
}

export interface Tokens {
  ids: readonly number[];
  positions: readonly number[];
}

export interface View {
  /** The rows that each query attends to. */
  lists: readonly (readonly number[])[];
  /** Where the `attend` kernel finds them, in how many cells, and its scratch. */
  address: number;
  cells: number;
  scratch: number;
  /** If given, receives each query's weights in the latest attention. */
  weights: readonly Float32Array[] | undefined;
}

export class KernelOperations implements Operations<Rows, Tokens, View> {
  readonly #architecture: Architecture;
  readonly #weights: Map<string, Weight>;
  readonly #positions: Float32Array[] = [];
  #caches: Rows[] = [];

  constructor(
    readonly heap: Heap,
    { manifest, weights }: Model,
  ) {
    this.#architecture = manifest.architecture;
    this.#weights = storeWeights(heap, weights);
  }

  /** Starts empty caches with room for `capacity` tokens. */
  resetCaches(capacity: number): void {
    const { width } = this.#architecture;
    this.#caches = Array.from({ length: cacheSlots(this.#architecture) }, () => this.#allocate(capacity, width));
    for (const cache of this.#caches) cache.count = 0;
  }

  view(lists: View['lists'], weights?: View['weights']): View {
    const cells = lists.reduce((sum, list) => sum + list.length + 1, 0);
    const address = this.heap.allocate(4 * cells);
    const view = { lists, address, cells, scratch: this.heap.allocate(4 * (2 * cells + 16)), weights };
    const { ints } = this.heap;
    let at = address / 4;
    for (const list of lists) {
      ints[at++] = list.length;
      for (const row of list) ints[at++] = row;
    }
    return view;
  }

  embed(table: string, { ids, positions }: Tokens, positioned: boolean): Rows {
    const { plain, width, scales } = this.#weights.get(table)!;
    const out = this.#allocate(ids.length, width);
    const { floats, kernels } = this.heap;
    for (let row = 0; row < ids.length; row++) {
      const [id, position, to] = [ids[row]!, positions[row]!, out.address + 4 * row * width];
      this.#positions[position] ??= positioned ? positionEncoding(position, width) : new Float32Array(width);
      floats.set(this.#positions[position], to / 4);
      if (scales) kernels.embed(to, plain + id * width, 1, floats[scales / 4 + id]! * Math.sqrt(width), width);
      else kernels.embed(to, plain + 4 * id * width, 0, Math.sqrt(width), width);
    }
    return out;
  }

  normalize(gain: string, x: Rows): Rows {
    const out = this.#allocate(x.count, x.width);
    this.heap.kernels.normalize(out.address, x.address, this.#weights.get(gain)!.plain, x.count, x.width, NORM_EPSILON);
    return out;
  }

  /** The result's width is rounded up to a multiple of eight. */
  linear(weight: string, x: Rows, activation?: 'relu'): Rows {
    const { packed, rows, scales } = this.#weights.get(weight)!;
    const { heap } = this;
    const { count, width } = x;
    const out = this.#allocate(count, roundUp(rows, 8));
    out.sparse = activation === 'relu';
    const least = out.sparse ? 0 : -Infinity;
    const input = scales ? this.#quantized(x) : undefined;
    const scratch = heap.allocate(4 * 16 * width);
    const sparse = Number(x.sparse);
    const { multiplyInt8, multiplyFloat32 } = heap.kernels;
    if (input) {
      multiplyInt8(
        out.address,
        input.values,
        input.scales,
        packed,
        scales,
        scratch,
        count,
        width,
        out.width,
        least,
        sparse,
      );
    } else {
      multiplyFloat32(out.address, x.address, packed, scratch, count, width, out.width, least, sparse);
    }
    heap.top = scratch;
    return out;
  }

  #quantized(x: Rows): NonNullable<Rows['quantized']> {
    if (!x.quantized) {
      x.quantized = { values: this.heap.allocate(2 * x.count * x.width), scales: this.heap.allocate(4 * x.count) };
      this.heap.kernels.quantize(x.quantized.values, x.quantized.scales, x.address, x.count, x.width);
    }
    return x.quantized;
  }

  add(a: Rows, b: Rows): Rows {
    const out = this.#allocate(a.count, a.width);
    this.heap.kernels.add(out.address, a.address, b.address, a.count * a.width);
    return out;
  }

  tanh(x: Rows): Rows {
    const out = this.#allocate(x.count, x.width);
    this.heap.kernels.tanh(out.address, x.address, x.count * x.width);
    return out;
  }

  drop(x: Rows): Rows {
    return x;
  }

  cache(slot: number, x: Rows): Rows {
    const cache = this.#caches[slot]!;
    const rowBytes = 4 * x.width;
    this.heap.bytes.copyWithin(cache.address + cache.count * rowBytes, x.address, x.address + x.count * rowBytes);
    cache.count += x.count;
    return cache;
  }

  attend(queries: Rows, { keys, values }: Memory<Rows>, view: View, heads: number): Rows {
    const { count, width } = queries;
    const out = this.#allocate(count, width);
    const record = view.weights ? this.heap.store(new Float32Array(view.cells)) : 0;
    this.heap.kernels.attend(
      out.address,
      queries.address,
      keys.address,
      values.address,
      view.address,
      view.scratch,
      record,
      count,
      width,
      heads,
    );
    let at = record / 4 + 1;
    for (const weights of view.weights ?? []) {
      weights.set(this.heap.floats.subarray(at, at + weights.length));
      at += weights.length + 1;
    }
    return out;
  }

  lstm(bias: string, gates: Rows, { address, count, width }: Rows): [Rows, Rows] {
    const [out, next] = [this.#allocate(count, width), this.#allocate(count, width)];
    this.heap.kernels.lstm(
      out.address,
      next.address,
      gates.address,
      this.#weights.get(bias)!.plain,
      address,
      count,
      width,
    );
    return [out, next];
  }

  /** Tokens at one position step together. A token's states lie in the row that its sequence lists for it. */
  scan(x: Rows, { tokens, sequence, states, backward, source, step }: Scan<Rows, Tokens, View>): Rows {
    const { heap } = this;
    const { width } = this.#architecture;
    const stores = source ? this.#caches : Array.from({ length: states }, () => this.#allocate(x.count, width));
    const neighbour = (token: number, offset: number): number | undefined =>
      sequence.lists[token]![tokens.positions[token]! + offset];
    const waves: number[][] = [];
    for (const [token, position] of tokens.positions.entries()) {
      waves[position] ??= [];
      waves[position].push(token);
    }
    const scratch = heap.top;
    for (const wave of (backward ? waves.reverse() : waves).filter(Boolean)) {
      const before = wave.map((token) => neighbour(token, backward ? 1 : -1));
      const pick = <T>(items: readonly T[]): T[] => wave.map((token) => items[token]!);
      const next = step(
        this.#gather(x, wave),
        stores.map((store) => this.#gather(store, before)),
        source ? this.view(pick(source.lists), source.weights && pick(source.weights)) : sequence,
      );
      for (const [i, store] of stores.entries()) {
        for (const [row, token] of wave.entries()) this.#copyRow(store, neighbour(token, 0)!, next[i]!, row);
      }
      heap.top = scratch;
    }
    return this.#gather(
      stores[0]!,
      tokens.ids.map((_, token) => neighbour(token, 0)),
    );
  }

  /** The given rows of `x`, and zeros for a missing one. */
  #gather(x: Rows, rows: readonly (number | undefined)[]): Rows {
    const out = this.#allocate(rows.length, x.width);
    this.heap.bytes.fill(0, out.address, this.heap.top);
    for (const [to, from] of rows.entries()) if (from !== undefined) this.#copyRow(out, to, x, from);
    return out;
  }

  #copyRow(out: Rows, to: number, x: Rows, from: number): void {
    const bytes = 4 * x.width;
    this.heap.bytes.copyWithin(out.address + to * bytes, x.address + from * bytes, x.address + (from + 1) * bytes);
  }

  #allocate(count: number, width: number): Rows {
    return { address: this.heap.allocate(4 * count * width), count, width, sparse: false, quantized: undefined };
  }
}
