import type { Spellings } from './spellings';

/** A node of a trie: the run of sorted spellings that share `depth` symbols. It branches when a name first reaches it. */
export class Trie<T> {
  /** What its user has worked out about the spellings that end here. */
  value: T | undefined;
  #branches: Map<number, Trie<T>> | undefined;
  readonly #ends: number[] = [];

  constructor(
    private readonly spellings: Spellings,
    private readonly from = 0,
    private readonly to = spellings.length,
    private readonly depth = 0,
  ) {}

  child(symbol: number): Trie<T> | undefined {
    return (this.#branches ?? this.#branch()).get(symbol);
  }

  /** The offset of each spelling that ends here, in the table's order. */
  get ends(): readonly number[] {
    if (!this.#branches) this.#branch();
    return this.#ends;
  }

  /** The same for those at or below this node. */
  get offsets(): number[] {
    const { spellings, from, to } = this;
    return Array.from({ length: to - from }, (_, i) => spellings.offset(from + i)).sort((a, b) => a - b);
  }

  #branch(): Map<number, Trie<T>> {
    const { spellings, to, depth } = this;
    const branches = new Map<number, Trie<T>>();
    for (let first = this.from; first < to;) {
      const next = spellings.nextParting(first, to, depth);
      const symbol = spellings.symbol(first, depth);
      if (symbol === 0) this.#ends.push(spellings.offset(first));
      else branches.set(symbol, new Trie(spellings, first, next, depth + 1));
      first = next;
    }
    this.#branches = branches;
    return branches;
  }
}
