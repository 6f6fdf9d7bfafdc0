type Numbers = Int16Array | Int32Array | Float32Array | Float64Array;

/** A typed array that grows. `data` is replaced when it does, and is longer than `length`. */
export class List<Data extends Numbers> {
  data: Data;
  length = 0;

  constructor(private readonly Type: new (length: number) => Data) {
    this.data = new Type(64);
  }

  /** Appends a value and returns its index. */
  push(value: number): number {
    if (this.length === this.data.length) this.reserve(this.length + 1);
    this.data[this.length] = value;
    return this.length++;
  }

  /** Appends `count` places, which hold zero unless the list was once longer, and returns the index of the first. */
  extend(count: number): number {
    if (this.length + count > this.data.length) this.reserve(this.length + count);
    this.length += count;
    return this.length - count;
  }

  view(): Data {
    return this.data.subarray(0, this.length) as Data;
  }

  private reserve(length: number): void {
    const larger = new this.Type(Math.ceil(1.5 * length));
    larger.set(this.data);
    this.data = larger;
  }
}

/** Sorts indices by a key below `keys`: those with key k are `order[starts[k]]` up to `order[starts[k + 1]]`. */
export function groupBy(keyOf: Int32Array, keys: number): { starts: Int32Array; order: Int32Array } {
  const starts = new Int32Array(keys + 1);
  for (const key of keyOf) starts[key + 1]!++;
  for (let key = 0; key < keys; key++) starts[key + 1]! += starts[key]!;
  const next = starts.slice();
  const order = new Int32Array(keyOf.length);
  for (let i = 0; i < keyOf.length; i++) order[next[keyOf[i]!]!++] = i;
  return { starts, order };
}
