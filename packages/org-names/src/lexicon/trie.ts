const [TAB, BAR] = ['\t'.charCodeAt(0), '|'.charCodeAt(0)];

/** A node of a trie over the spellings in a table's text. It sorts them into branches when a name first reaches it. */
export class Trie<T> {
  /** What its user has worked out about the spellings that end here. */
  value: T | undefined;
  #branches: Map<number, Trie<T>> | undefined;
  readonly #ends: number[] = [];

  /**
   * @param symbolOf The branch for a UTF-16 unit; 0 for one to pass over.
   * @param offsets Where each spelling at or below this node goes on in the text.
   */
  constructor(
    private readonly text: string,
    private readonly symbolOf: (code: number) => number,
    readonly offsets: number[],
  ) {}

  child(symbol: number): Trie<T> | undefined {
    return (this.#branches ?? this.#branch()).get(symbol);
  }

  /** An offset in each spelling that ends here, in the table's order. */
  get ends(): readonly number[] {
    if (!this.#branches) this.#branch();
    return this.#ends;
  }

  #branch(): Map<number, Trie<T>> {
    const { text, symbolOf, offsets } = this;
    const branches = new Map<number, Trie<T>>();
    for (let i = 0; i < offsets.length; i++) {
      let at = offsets[i]!;
      let symbol = 0;
      while (symbol === 0) {
        const code = text.charCodeAt(at++);
        if (code === TAB || code === BAR) break;
        symbol = symbolOf(code);
      }
      const branch = branches.get(symbol);
      if (branch) branch.offsets.push(at);
      else if (symbol === 0) this.#ends.push(at - 1);
      else branches.set(symbol, new Trie(text, symbolOf, [at]));
    }
    this.#branches = branches;
    return branches;
  }
}
