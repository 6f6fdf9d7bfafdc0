/** The id of every token that a model has not seen. */
export const UNKNOWN = 0;
/** The id of the mark before a sequence. It is a context only, never predicted. */
export const START = 1;
/** The id of the mark after a sequence. */
export const END = 2;
/** The marks' names, by id. A token with the same text is an ordinary token. */
export const MARKS: readonly string[] = ['<unk>', '<s>', '</s>'];
/** ARPA's −99, which stands for a probability of zero, as a natural log. */
export const IMPOSSIBLE: number = -99 * Math.LN10;

/** One number for each node, however it is stored. */
export interface Column {
  readonly length: number;
  get(node: number): number;
}

/**
 * A model's n-grams. Node 0 is the empty context and node `1 + id` a token's unigram; longer n-grams follow by length,
 * then parent, then token id. `backoffs` and `firstChildren` leave out the longest n-grams, which are never contexts.
 */
export interface Trie {
  readonly order: number;
  /** Tokens by id, starting with {@link MARKS}. */
  readonly vocabulary: readonly string[];
  readonly tokens: Column;
  readonly logProbs: Column;
  readonly backoffs: Column;
  /** A node's children run up to the next node's first child, so there is one more entry than in `backoffs`. */
  readonly firstChildren: Column;
}

/** The n-grams of one length, sorted by parent and token. A parent is an index into the level before. */
export interface Level {
  readonly parents: ArrayLike<number>;
  readonly tokens: ArrayLike<number>;
  readonly logProbs: ArrayLike<number>;
  readonly backoffs: ArrayLike<number>;
}

export class ArrayColumn implements Column {
  readonly length: number;

  constructor(private readonly values: Int32Array | Float32Array | Float64Array) {
    this.length = values.length;
  }

  get(node: number): number {
    return this.values[node]!;
  }
}

/** Lays levels out as a trie. The first level has one unigram for each token of the vocabulary. */
export function buildTrie(vocabulary: readonly string[], levels: readonly Level[]): Trie {
  const size = levels.reduce((sum, level) => sum + level.tokens.length, 1);
  const contexts = size - levels.at(-1)!.tokens.length;
  const tokens = new Int32Array(size);
  const logProbs = new Float64Array(size);
  const backoffs = new Float64Array(size);
  const firstChildren = new Int32Array(contexts + 1);
  let parentStart = 0;
  let start = 1;
  for (const level of levels) {
    tokens.set(level.tokens, start);
    logProbs.set(level.logProbs, start);
    backoffs.set(level.backoffs, start);
    for (let i = 0; i < level.parents.length; i++) firstChildren[parentStart + level.parents[i]! + 1]!++;
    parentStart = start;
    start += level.tokens.length;
  }
  firstChildren[0] = 1;
  for (let node = 1; node <= contexts; node++) firstChildren[node]! += firstChildren[node - 1]!;
  return {
    order: levels.length,
    vocabulary,
    tokens: new ArrayColumn(tokens),
    logProbs: new ArrayColumn(logProbs),
    backoffs: new ArrayColumn(backoffs.slice(0, contexts)),
    firstChildren: new ArrayColumn(firstChildren),
  };
}

/** The first index from `low` up to `high` whose value is at least `value`, or `high`. */
export function lowerBound(column: Column, value: number, low: number, high: number): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (column.get(middle) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of a value in a sorted array that holds it. */
export function indexIn(sorted: Float64Array): (value: number) => number {
  const column = new ArrayColumn(sorted);
  return (value) => lowerBound(column, value, 0, sorted.length);
}

/** The node of an n-gram without its last token. */
export function parentOf(trie: Trie, node: number): number {
  return lowerBound(trie.firstChildren, node + 1, 0, trie.firstChildren.length) - 1;
}
