/** Holds the n-grams of one sentence's references, and counts how many of a hypothesis' n-grams they match. */
export class NgramMatcher {
  // A trie in an open hash table. A node is its slot plus one, so the root is 0; a free slot has a limit of 0.
  private parents = new Int32Array(0);
  private tokens = new Int32Array(0);
  private limits = new Int32Array(0);
  private counts = new Int32Array(0);
  private mask = 0;

  constructor(private readonly order: number) {}

  /** Replaces the references. An n-gram can be matched as often as it occurs in any one of them. */
  load(references: readonly (readonly number[])[]): void {
    const ngrams = references.reduce((sum, reference) => sum + reference.length * this.order, 1);
    const size = 2 << (32 - Math.clz32(ngrams));
    if (size > this.limits.length) {
      this.parents = new Int32Array(size);
      this.tokens = new Int32Array(size);
      this.limits = new Int32Array(size);
      this.counts = new Int32Array(size);
    }
    const { parents, tokens, limits, counts, order } = this;
    this.mask = size - 1;
    limits.fill(0, 0, size);
    for (const reference of references) {
      counts.fill(0, 0, size);
      for (let start = 0; start < reference.length; start++) {
        const end = Math.min(start + order, reference.length);
        for (let i = start, node = 0; i < end; i++) {
          const slot = this.slot(node, reference[i]!);
          parents[slot] = node;
          tokens[slot] = reference[i]!;
          limits[slot] = Math.max(limits[slot]!, ++counts[slot]!);
          node = slot + 1;
        }
      }
    }
  }

  /** Adds the matches of each length to `into`, from `offset` on. */
  match(hypothesis: readonly number[], into: number[], offset: number): void {
    const { limits, counts, order } = this;
    counts.fill(0, 0, this.mask + 1);
    for (let start = 0; start < hypothesis.length; start++) {
      const end = Math.min(start + order, hypothesis.length);
      for (let i = start, node = 0; i < end; i++) {
        const slot = this.slot(node, hypothesis[i]!);
        if (limits[slot] === 0) break;
        if (++counts[slot]! <= limits[slot]!) into[offset + i - start]!++;
        node = slot + 1;
      }
    }
  }

  private slot(parent: number, token: number): number {
    const { parents, tokens, limits, mask } = this;
    const hash = Math.imul(Math.imul(parent, 0x85ebca6b) ^ token, 0x9e3779b1);
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (limits[slot] !== 0 && (parents[slot] !== parent || tokens[slot] !== token)) slot = (slot + 1) & mask;
    return slot;
  }
}
