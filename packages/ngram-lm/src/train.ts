import { type CountedLevel, countNgrams } from './counts.js';
import { NgramModel } from './model.js';
import { buildTrie, IMPOSSIBLE, type Level, START } from './trie.js';

export interface TrainOptions {
  /** The length of the longest n-grams. */
  readonly order: number;
  /**
   * Interpolated modified Kneser-Ney (Chen and Goodman), or interpolated absolute discounting.
   * @defaultValue 'kneser-ney'
   */
  readonly smoothing?: 'kneser-ney' | 'absolute';
  /** One discount in (0, 1] for every count and order, in place of those estimated from the counts. */
  readonly discount?: number;
  /**
   * The count that an n-gram needs in order to be kept, from unigrams up; the last entry also holds for longer ones.
   * Entries never decrease and the first is 1. What is dropped goes to the back-off weight.
   * @defaultValue [1]
   */
  readonly minCounts?: readonly number[];
  /** Tokens that get the first ids, in this order, even if unseen, so that several models can share ids. */
  readonly vocabulary?: Iterable<string>;
}

/** What is taken from counts of 0, 1, 2, and 3 or more. */
type Discounts = readonly number[];

/** KenLM's choice for counts that leave the Kneser-Ney estimate undefined. */
const FALLBACK_DISCOUNTS: Discounts = [0, 0.5, 1, 1.5];

function estimateDiscounts(counts: Int32Array, { smoothing, discount }: TrainOptions): Discounts {
  const n = [0, 0, 0, 0, 0];
  for (const count of counts) if (count < n.length) n[count]!++;
  const y = n[1]! / (n[1]! + 2 * n[2]!);
  const single = discount ?? (smoothing === 'absolute' ? y || FALLBACK_DISCOUNTS[1]! : undefined);
  if (single !== undefined) return [0, single, single, single];
  const estimates = [1, 2, 3].map((k) => k - ((k + 1) * y * n[k + 1]!) / n[k]!);
  return estimates.every((each, i) => each > 0 && each <= i + 1) ? [0, ...estimates] : FALLBACK_DISCOUNTS;
}

/** How many different tokens precede each n-gram. One that opens a sequence has none, and keeps its own count. */
function continuationCounts(level: CountedLevel, longer: CountedLevel): Int32Array {
  const counts = new Int32Array(level.counts.length);
  for (const suffix of longer.suffixes) counts[suffix]!++;
  return counts.map((count, i) => count || level.counts[i]!);
}

function checkOptions({ order, smoothing = 'kneser-ney', discount = 1, minCounts = [1] }: TrainOptions): void {
  if (!Number.isInteger(order) || order < 1) throw new RangeError(`order must be a positive integer, not ${order}.`);
  if (smoothing !== 'kneser-ney' && smoothing !== 'absolute') {
    throw new RangeError(`smoothing must be 'kneser-ney' or 'absolute', not '${smoothing}'.`);
  }
  if (!(discount > 0 && discount <= 1)) throw new RangeError(`discount must be in (0, 1], not ${discount}.`);
  if (minCounts[0] !== 1 || minCounts.some((count, i) => !(count >= (minCounts[i - 1] ?? 1)))) {
    throw new RangeError(`minCounts must start at 1 and never decrease, as in [1, 1, 2]; got [${minCounts}].`);
  }
}

/** Estimates a model from token sequences. A string as a sequence is read by code point. */
export function train(sequences: Iterable<Iterable<string>>, options: TrainOptions): NgramModel {
  checkOptions(options);
  const { order, smoothing, minCounts = [1] } = options;
  const { vocabulary, levels } = countNgrams(sequences, order, options.vocabulary ?? []);

  const result: (Level & { backoffs: number[] })[] = [];
  // The level before, unpruned: its probabilities, which n-grams were kept, and where. It starts as uniform.
  let lower: Float64Array = Float64Array.of(1 / (vocabulary.length - 1));
  let keptBefore = [0];
  let placeBefore = new Int32Array(1);
  levels.forEach((level, n) => {
    const longer = levels[n + 1];
    const counts = longer && smoothing !== 'absolute' ? continuationCounts(level, longer) : level.counts;
    const discounts = estimateDiscounts(counts, options);
    const minCount = n === 0 ? 0 : (minCounts[n] ?? minCounts.at(-1)!);
    const totals = new Float64Array(lower.length);
    const freed = new Float64Array(lower.length);
    const kept: number[] = [];
    const place = new Int32Array(counts.length);
    const discounted = Float64Array.from(counts, (count, i) => {
      const keep = level.counts[i]! >= minCount;
      const taken = keep ? discounts[Math.min(count, 3)]! : count;
      if (keep) place[i] = kept.push(i) - 1;
      totals[level.parents[i]!]! += count;
      freed[level.parents[i]!]! += taken;
      return count - taken;
    });
    const backoff = (context: number): number => (totals[context] ? freed[context]! / totals[context]! : 1);
    const probabilities = discounted.map((count, i) => {
      const context = level.parents[i]!;
      return count / (totals[context] || 1) + backoff(context) * lower[level.suffixes[i]!]!;
    });
    if (n > 0) result[n - 1]!.backoffs = keptBefore.map((context) => Math.log(backoff(context)));
    result.push({
      parents: kept.map((i) => placeBefore[level.parents[i]!]!),
      tokens: kept.map((i) => level.tokens[i]!),
      logProbs: kept.map((i) => (n === 0 && i === START ? IMPOSSIBLE : Math.log(probabilities[i]!))),
      backoffs: [],
    });
    [lower, keptBefore, placeBefore] = [probabilities, kept, place];
  });
  return new NgramModel(buildTrie(vocabulary, result));
}
