import { bleuFromStatistics } from '@ug/mt-metrics';
import { splitText } from '../text/tokens';
import { List } from '../util/list';
import { PairIndex, Trie } from '../util/pair-index';
import { Vocabulary } from '../util/vocabulary';
import { blend } from './blend';

/** An entry of an n-best list. */
export interface Hypothesis {
  text: string;
  /** A log probability, or any score that is higher for a better entry. */
  score: number;
}

export interface Pooled {
  text: string;
  /** The systems that proposed it. */
  systems: number[];
  features: number[];
}

const ORDER = 4;
/**
 * Places in a feature vector: the expected BLEU; 1 for a blend; for each length, the n-grams that the pool has and
 * those that it lacks; then for each system its score for the candidate and its agreement with it.
 */
export const [EXPECTED_BLEU, BLENDED, AGREEMENT, DISAGREEMENT, SYSTEMS] = [0, 1, 2, 2 + ORDER, 2 + 2 * ORDER];
/** The lowest score that a system gives, which is also that of a candidate that is not in its list. */
const FLOOR = -5;
/** How many of each system's entries lend their wording to a blend. */
const DONORS = 4;

/** Numbers n-grams. A repeat within a text gets a number of its own, so it only matches another text's repeat. */
class Ngrams {
  readonly ids = new PairIndex();
  readonly words = new Vocabulary();
  private readonly trie = new Trie();
  private readonly seen = new List(Int32Array);

  /** A text's n-grams, for each length. */
  read(tokens: readonly string[]): number[][] {
    const { trie, seen } = this;
    const words = tokens.map((token) => this.words.add(token));
    const found: number[][] = Array.from({ length: ORDER }, () => []);
    for (let start = 0; start < words.length; start++) {
      for (let n = 0, node = 0; n < ORDER && start + n < words.length; n++) {
        node = trie.extend(node, words[start + n]!);
        if (node >= seen.length) seen.extend(node + 1 - seen.length);
        found[n]!.push(this.ids.add(node, seen.data[node]!++));
      }
    }
    for (const ids of found) for (const id of ids) seen.data[this.ids.firsts.data[id]!] = 0;
    return found;
  }
}

interface Entry extends Pooled {
  ngrams: number[][];
}

/** What the systems expect of a sentence's translation: the chance of each n-gram, and the length. */
class Consensus {
  private readonly chances: Float64Array[];
  private readonly voters: number;
  private length = 0;

  /** Each system has one vote, which its ballot shares out. */
  constructor(ballots: { entry: Entry; share: number }[][], ngrams: number) {
    this.voters = ballots.filter((ballot) => ballot.length > 0).length;
    this.chances = ballots.map((ballot) => {
      const total = ballot.reduce((sum, { share }) => sum + share, 0);
      const chances = new Float64Array(ngrams);
      for (const { entry, share } of ballot) {
        for (const ids of entry.ngrams) for (const id of ids) chances[id]! += share / total;
        this.length += (entry.ngrams[0]!.length * share) / total / this.voters;
      }
      return chances;
    });
  }

  /** Fills in all features but the systems' scores. */
  describe(ngrams: number[][], features: number[]): number[] {
    const [matches, totals] = [ngrams.map(() => 0), ngrams.map((ids) => ids.length)];
    this.chances.forEach((chances, system) => {
      let agreement = 0;
      for (let n = 0; n < ORDER; n++) {
        let sum = 0;
        for (const id of ngrams[n]!) if (id < chances.length) sum += chances[id]!;
        matches[n]! += sum / this.voters;
        agreement += sum / ORDER;
      }
      features[SYSTEMS + 2 * system + 1] = agreement;
    });
    for (let n = 0; n < ORDER; n++) {
      features[AGREEMENT + n] = matches[n]!;
      features[DISAGREEMENT + n] = totals[n]! - matches[n]!;
    }
    // Adding one to the longer n-grams' counts keeps short texts comparable (Lin and Och 2004).
    const smoothed = (counts: number[]): number[] => counts.map((count, n) => count + Math.min(1, n));
    const bleu = bleuFromStatistics([totals[0]!, this.length, ...smoothed(matches), ...smoothed(totals)]);
    features[EXPECTED_BLEU] = (this.length * bleu) / 100;
    return features;
  }
}

/**
 * Pools one sentence's lists, and describes each candidate by the consensus features of Xiao et al. (2013). A system's
 * entries count by the softmax of their scores times its scale. With `blending`, the pool may gain a new candidate.
 */
export function poolLists(
  lists: readonly (readonly Hypothesis[])[],
  scales: readonly number[],
  blending: boolean,
): Pooled[] {
  const ngrams = new Ngrams();
  const pool = new Map<string, Entry>();
  const ballots = lists.map((list, system) => {
    const sorted = list.filter(({ text }) => text.trim() !== '').sort((a, b) => b.score - a.score);
    return sorted.map(({ text, score }) => {
      const tokens = splitText(text);
      const key = tokens.join(' ');
      let entry = pool.get(key);
      if (!entry) {
        const features = [...Array(SYSTEMS).fill(0), ...lists.flatMap(() => [FLOOR, 0])];
        entry = { text: text.trim(), systems: [], features, ngrams: ngrams.read(tokens) };
        pool.set(key, entry);
      }
      const logShare = scales[system]! * (score - sorted[0]!.score);
      if (entry.systems.at(-1) !== system) {
        entry.systems.push(system);
        entry.features[SYSTEMS + 2 * system] = Math.max(FLOOR, logShare);
      }
      return { entry, share: Math.exp(logShare) };
    });
  });
  const consensus = new Consensus(ballots, ngrams.ids.size);
  const pooled: Pooled[] = Array.from(pool.values(), ({ ngrams, ...entry }) => ({
    ...entry,
    features: consensus.describe(ngrams, entry.features),
  }));
  if (!blending || pooled.length < 2) return pooled;

  const best = pooled.reduce((a, b) => (b.features[EXPECTED_BLEU]! > a.features[EXPECTED_BLEU]! ? b : a));
  // The blend keeps the systems' scores for the candidate that it starts from.
  const describe = (tokens: readonly string[]): number[] =>
    consensus.describe(ngrams.read(tokens), best.features.with(BLENDED, 1));
  const donors = new Set(ballots.flatMap((ballot) => ballot.slice(0, DONORS).map(({ entry }) => entry.text)));
  const text = blend(best.text, [...donors], (tokens) => describe(tokens)[EXPECTED_BLEU]!);
  const tokens = splitText(text);
  return pool.has(tokens.join(' ')) ? pooled : [...pooled, { text, systems: [], features: describe(tokens) }];
}
