import { PairIndex } from '../util/pair-index';
import { type Rows, RowsBuilder, rowAt, rowCount } from '../util/rows';
import { Vocabulary } from '../util/vocabulary';
import { type Corpus, type Side, sourceOf, targetOf } from './corpus';
import { Hmm } from './hmm';
import { growDiagFinalAnd } from './symmetrize';

const UNORDERED_PASSES = 3;
const ORDERED_PASSES = 3;
const PASSES = UNORDERED_PASSES + ORDERED_PASSES + 1;
const PREFIX = 6;

export const AGREEMENTS = ['near', 'exact', 'none'] as const;
type Agreement = (typeof AGREEMENTS)[number];

/**
 * How far the other direction's posteriors support the link at `at`, which is at `place` in a row of `length`. That
 * direction can link a word to only one character of its translation, so `near` also counts the two neighbours.
 */
const SUPPORT: Record<Agreement, (other: Float64Array, at: number, place: number, length: number) => number> = {
  near: (other, at, place, length) =>
    other[at]! + (place > 0 ? other[at - 1]! : 0) + (place + 1 < length ? other[at + 1]! : 0),
  exact: (other, at) => other[at]!,
  none: () => 1,
};

/** Words that begin alike are aligned as one, which pools the forms of a rare word. */
function truncated(side: Side): Side {
  const prefixes = new Vocabulary();
  const ids = side.words.map((word) => prefixes.add(word.slice(0, PREFIX)));
  return { starts: side.starts, values: side.values.map((id) => ids[id]!), words: prefixes.words };
}

/** The probabilities with which one side's words produce the other's. */
class Direction {
  readonly hmm = new Hmm();
  readonly probabilities: Float32Array;
  readonly counts: Float32Array;
  private readonly nullProbabilities: Float64Array;
  private readonly nullCounts: Float64Array;

  /** `givens` holds the producing word of each pair of words that meet. */
  constructor(
    private readonly givens: Int32Array,
    private readonly given: Side,
    private readonly observed: Side,
  ) {
    this.probabilities = new Float32Array(givens.length).fill(1);
    this.counts = new Float32Array(givens.length);
    this.nullProbabilities = new Float64Array(observed.words.length).fill(1);
    this.nullCounts = new Float64Array(observed.words.length);
  }

  /** The number of words that a sentence has on the produced side. */
  lengthOf(sentence: number): number {
    return this.observed.starts[sentence + 1]! - this.observed.starts[sentence]!;
  }

  /** Finds a sentence's posteriors, once its emissions are filled in. */
  infer(sentence: number, words: number, ordered: boolean): void {
    const { hmm } = this;
    const { values, starts } = this.observed;
    const start = starts[sentence]!;
    const length = this.lengthOf(sentence);
    for (let j = 0; j < length; j++) hmm.nullEmissions[j] = this.nullProbabilities[values[start + j]!]!;
    if (ordered) hmm.infer(words, length);
    else hmm.inferUnordered(words, length);
    for (let j = 0; j < length; j++) this.nullCounts[values[start + j]!]! += hmm.nullPosteriors[j]!;
  }

  update(): void {
    const { givens, counts, probabilities } = this;
    const totals = new Float64Array(this.given.words.length).fill(1e-9);
    for (let pair = 0; pair < counts.length; pair++) totals[givens[pair]!]! += counts[pair]!;
    for (let pair = 0; pair < counts.length; pair++)
      probabilities[pair] = counts[pair]! / totals[givens[pair]!]! + 1e-9;
    const total = this.nullCounts.reduce((sum, count) => sum + count, 1e-9);
    this.nullProbabilities.set(this.nullCounts.map((count) => count / total + 1e-9));
    counts.fill(0);
    this.nullCounts.fill(0);
    this.hmm.updateJumps();
  }

  /** The likeliest word for each observation, or -1 for the empty word. */
  choices(words: number, observations: number): number[] {
    const { posteriors, nullPosteriors } = this.hmm;
    const choices: number[] = [];
    for (let j = 0; j < observations; j++) {
      let best = -1;
      let most = nullPosteriors[j]!;
      for (let i = 0; i < words; i++) {
        if (posteriors[j * words + i]! <= most) continue;
        best = i;
        most = posteriors[j * words + i]!;
      }
      choices.push(best);
    }
    return choices;
  }
}

/** The pair id of every cell of every sentence, by source and then target position. */
function indexCells(source: Side, target: Side, pairs: PairIndex): Int32Array {
  let size = 0;
  for (let s = 0; s < rowCount(source); s++) size += rowAt(source, s).length * rowAt(target, s).length;
  const cells = new Int32Array(size);
  for (let s = 0, at = 0; s < rowCount(source); s++) {
    const observed = rowAt(target, s);
    for (const word of rowAt(source, s)) for (const other of observed) cells[at++] = pairs.add(word, other);
  }
  return cells;
}

/** Links each literal to its copy and to nothing else. */
export function withCopies(links: readonly number[], copies: Int32Array): readonly number[] {
  if (copies.length === 0) return links;
  const isFree = (each: number): boolean =>
    copies.every((copy) => sourceOf(copy) !== sourceOf(each) && targetOf(copy) !== targetOf(each));
  return [...links.filter(isFree), ...copies].sort((a, b) => a - b);
}

/**
 * Aligns words with IBM Model 1 and then an HMM in each direction, trained to agree (Liang et al. 2006), and joins
 * the two by grow-diag-final-and.
 */
export function alignWords(corpus: Corpus, agreement: Agreement): Rows {
  const [source, target] = [truncated(corpus.source), truncated(corpus.target)];
  const pairs = new PairIndex();
  const cells = indexCells(source, target, pairs);
  const forward = new Direction(pairs.firsts.view(), source, target);
  const reverse = new Direction(pairs.seconds.view(), target, source);
  const links = new RowsBuilder();
  for (let pass = 1; pass <= PASSES; pass++) {
    for (let s = 0, start = 0; s < rowCount(source); s++) {
      const [I, J] = [reverse.lengthOf(s), forward.lengthOf(s)];
      train(forward, reverse, cells.subarray(start, start + I * J), s, pass > UNORDERED_PASSES, agreement);
      start += I * J;
      if (pass < PASSES) continue;
      links.add(withCopies(growDiagFinalAnd(reverse.choices(J, I), forward.choices(I, J)), rowAt(corpus.copies, s)));
    }
    forward.update();
    reverse.update();
  }
  return links.finish();
}

/** Counts the links of sentence s in both directions. */
function train(
  forward: Direction,
  reverse: Direction,
  cells: Int32Array,
  s: number,
  ordered: boolean,
  agreement: Agreement,
): void {
  const [I, J] = [reverse.lengthOf(s), forward.lengthOf(s)];
  for (let i = 0, at = 0; i < I; i++) {
    for (let j = 0; j < J; j++, at++) {
      forward.hmm.emissions[j * I + i] = forward.probabilities[cells[at]!]!;
      reverse.hmm.emissions[at] = reverse.probabilities[cells[at]!]!;
    }
  }
  forward.infer(s, I, ordered);
  reverse.infer(s, J, ordered);
  const [there, back] = [forward.hmm.posteriors, reverse.hmm.posteriors];
  const support = SUPPORT[agreement];
  for (let i = 0, at = 0; i < I; i++) {
    for (let j = 0; j < J; j++, at++) {
      forward.counts[cells[at]!]! += there[j * I + i]! * support(back, at, j, J);
      reverse.counts[cells[at]!]! += back[at]! * support(there, j * I + i, i, I);
    }
  }
}
