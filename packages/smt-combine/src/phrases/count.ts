import { type Corpus, sourceOf, targetOf } from '../align/corpus';
import { List } from '../util/list';
import { PairIndex, Trie } from '../util/pair-index';
import { type Rows, rowAt, rowCount } from '../util/rows';
import { AlignmentGrid } from './extract';
import { lexicalWeights } from './lexicon';
import { REORDERING_SCORES } from './table';

/** The longest translation that is kept for a word whose links are not consistent. */
const LOOSE_LENGTH = 4;

export interface PhraseCounts {
  sources: Trie;
  targets: Trie;
  /** Source and target nodes. */
  pairs: PairIndex;
  /** For each pair, how often it had each orientation. */
  orientations: Int32Array;
  /** For each pair, its best lexical weights: source given target, then target given source. */
  lexical: Float32Array;
}

function sum(values: Float32Array, start: number, end: number): number {
  let total = 0;
  for (let i = start; i < end; i++) total += values[i]!;
  return total;
}

/** The decoder fills masks from left to right, so it cannot use a pair that changes their order. */
function swapsCopies(copies: Int32Array, start: number, end: number): boolean {
  let last = -1;
  for (let i = 0; i < copies.length; i++) {
    if (sourceOf(copies[i]!) < start || sourceOf(copies[i]!) >= end) continue;
    if (targetOf(copies[i]!) < last) return true;
    last = targetOf(copies[i]!);
  }
  return false;
}

/** Counts the phrase pairs of an aligned corpus. A target phrase may be twice as long as `maxLength`. */
export function countPhrases({ source, target, copies }: Corpus, links: Rows, maxLength: number): PhraseCounts {
  const sourceWeights = lexicalWeights(target, source, links, false);
  const targetWeights = lexicalWeights(source, target, links, true);
  const [sources, targets, pairs] = [new Trie(), new Trie(), new PairIndex()];
  const orientations = new List(Int32Array);
  const lexical = new List(Float32Array);
  const grid = new AlignmentGrid();
  let [sourceOffset, targetOffset] = [0, 0];
  let copied: Int32Array;

  const count = (start: number, end: number, from: number, to: number): void => {
    if (swapsCopies(copied, start, end)) return;
    let sourceNode = 0;
    let targetNode = 0;
    for (let i = start; i < end; i++) sourceNode = sources.extend(sourceNode, source.values[sourceOffset + i]!);
    for (let j = from; j < to; j++) targetNode = targets.extend(targetNode, target.values[targetOffset + j]!);
    const pair = pairs.add(sourceNode, targetNode);
    if (2 * pair === lexical.length) {
      orientations.extend(REORDERING_SCORES);
      lexical.push(-Infinity);
      lexical.push(-Infinity);
    }
    const empty = from === to;
    orientations.data[pair * REORDERING_SCORES + (empty ? 0 : grid.orientation(from - 1, start - 1, end))]!++;
    orientations.data[pair * REORDERING_SCORES + 3 + (empty ? 0 : grid.orientation(to, end, start - 1))]!++;
    const { data } = lexical;
    data[2 * pair] = Math.max(data[2 * pair]!, sum(sourceWeights, sourceOffset + start, sourceOffset + end));
    data[2 * pair + 1] = Math.max(data[2 * pair + 1]!, sum(targetWeights, targetOffset + from, targetOffset + to));
  };
  const eachSentence = (visit: (words: Int32Array) => void): void => {
    for (let s = 0; s < rowCount(links); s++) {
      [sourceOffset, targetOffset, copied] = [source.starts[s]!, target.starts[s]!, rowAt(copies, s)];
      const words = rowAt(source, s);
      grid.load(rowAt(links, s), words.length, target.starts[s + 1]! - targetOffset);
      visit(words);
    }
  };

  const droppable = source.words.map((word) => !/^[\p{L}\p{N}]/u.test(word));
  const alone = new Uint8Array(source.words.length);
  eachSentence((words) => {
    grid.extract(maxLength, 2 * maxLength, (start, end, from, to) => {
      if (end === start + 1) alone[words[start]!] = 1;
      count(start, end, from, to);
    });
    // Suffixes and punctuation marks may be dropped; words may not.
    words.forEach((word, i) => {
      if (grid.lastTarget[i]! < 0 && droppable[word]) count(i, i + 1, 0, 0);
    });
  });
  // A word that is never a phrase on its own would be unknown in any new context.
  eachSentence((words) => {
    words.forEach((word, i) => {
      const [from, to] = [grid.firstTarget[i]!, grid.lastTarget[i]! + 1];
      if (alone[word] || to <= from || to - from > LOOSE_LENGTH) return;
      if (!copied.some((copy) => targetOf(copy) >= from && targetOf(copy) < to)) count(i, i + 1, from, to);
    });
  });
  return { sources, targets, pairs, orientations: orientations.view(), lexical: lexical.view() };
}
