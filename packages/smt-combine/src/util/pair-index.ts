import { List } from './list';

/** Numbers pairs of 32-bit integers 0, 1, 2… in the order in which they are first added. */
export class PairIndex {
  readonly firsts = new List(Int32Array);
  readonly seconds = new List(Int32Array);
  /** An open hash table of ids plus one, at most half full. */
  private slots = new Int32Array(256);

  get size(): number {
    return this.firsts.length;
  }

  /** The id of a pair, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slot(first, second)]! - 1;
  }

  /** The id of a pair, which is `size - 1` if it is new. */
  add(first: number, second: number): number {
    const slot = this.slot(first, second);
    if (this.slots[slot] !== 0) return this.slots[slot]! - 1;
    const id = this.firsts.push(first);
    this.seconds.push(second);
    this.slots[slot] = id + 1;
    if (2 * id >= this.slots.length) {
      this.slots = new Int32Array(2 * this.slots.length);
      for (let i = 0; i <= id; i++) this.slots[this.slot(this.firsts.data[i]!, this.seconds.data[i]!)] = i + 1;
    }
    return id;
  }

  clear(): void {
    // One large use must not make every later clearing slow.
    if (this.slots.length > Math.max(1 << 16, 16 * this.size)) this.slots = new Int32Array(256);
    else this.slots.fill(0);
    this.firsts.length = 0;
    this.seconds.length = 0;
  }

  private slot(first: number, second: number): number {
    const { slots } = this;
    const firsts = this.firsts.data;
    const seconds = this.seconds.data;
    const mask = slots.length - 1;
    let slot = hashPair(first, second) & mask;
    for (
      let id = slots[slot]! - 1;
      id >= 0 && (firsts[id] !== first || seconds[id] !== second);
      id = slots[slot]! - 1
    ) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}

export function hashPair(first: number, second: number): number {
  const hash = Math.imul((Math.imul(first, 0x85ebca6b) + second) | 0, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Numbers sequences of tokens. Node 0 is the empty sequence, and every other node extends an earlier one. */
export class Trie {
  readonly edges = new PairIndex();

  get size(): number {
    return this.edges.size + 1;
  }

  extend(node: number, token: number): number {
    return this.edges.add(node, token) + 1;
  }

  /** The node that a token leads to, or 0 if there is none. */
  child(node: number, token: number): number {
    return this.edges.find(node, token) + 1;
  }

  insert(tokens: readonly number[]): number {
    return tokens.reduce((node, token) => this.extend(node, token), 0);
  }

  spell(node: number): number[] {
    return spell(this.edges.firsts.data, this.edges.seconds.data, node);
  }
}

/** The tokens of a node, from the two columns of a trie's edges. */
export function spell(parents: Int32Array, tokens: Int32Array, node: number): number[] {
  const sequence: number[] = [];
  for (; node > 0; node = parents[node - 1]!) sequence.push(tokens[node - 1]!);
  return sequence.reverse();
}
