import { END, indexIn, MARKS, START } from './trie.js';

/** The distinct n-grams of one length, sorted by parent and token. */
export interface CountedLevel {
  /** Each n-gram without its last token, as an index into the level before. */
  readonly parents: Int32Array;
  /** Each n-gram without its first token, as an index into the level before. */
  readonly suffixes: Int32Array;
  readonly tokens: Int32Array;
  readonly counts: Int32Array;
}

function emptyLevel(size: number): CountedLevel {
  const column = (): Int32Array => new Int32Array(size);
  return { parents: column(), suffixes: column(), tokens: column(), counts: column() };
}

/** Counts the n-grams of every length up to `order`, with a mark before and after each sequence. */
export function countNgrams(
  sequences: Iterable<Iterable<string>>,
  order: number,
  knownTokens: Iterable<string>,
): { vocabulary: string[]; levels: CountedLevel[] } {
  const vocabulary = [...MARKS];
  const ids = new Map<string, number>();
  const add = (token: string): number => vocabulary.push(token) - 1;
  const idOf = (token: string): number => ids.getOrInsertComputed(token, add);
  for (const token of knownTokens) idOf(token);
  const text: number[] = [];
  for (const sequence of sequences) {
    text.push(START);
    for (const token of sequence) text.push(idOf(token));
    text.push(END);
  }

  const width = vocabulary.length;
  const unigrams = emptyLevel(width);
  for (let id = 0; id < width; id++) unigrams.tokens[id] = id;
  for (const id of text) if (id !== START) unigrams.counts[id]!++;
  const levels = [unigrams];

  // The index of the n-gram that ends at each position, or -1 where it would reach back past the start mark.
  let endingAt = Int32Array.from(text);
  while (levels.length < order) {
    const shorter = endingAt;
    const keys = new Float64Array(text.length).map((_, i) =>
      text[i] === START || shorter[i - 1]! < 0 ? -1 : shorter[i - 1]! * width + text[i]!,
    );
    const distinct = keys.toSorted().filter((key, i, sorted) => key >= 0 && key !== sorted[i - 1]);
    const find = indexIn(distinct);
    const level = emptyLevel(distinct.length);
    endingAt = shorter.map((suffix, i) => {
      if (keys[i]! < 0) return -1;
      const index = find(keys[i]!);
      level.parents[index] = shorter[i - 1]!;
      level.suffixes[index] = suffix;
      level.tokens[index] = text[i]!;
      level.counts[index]!++;
      return index;
    });
    levels.push(level);
  }
  return { vocabulary, levels };
}
