import { bleuFromStatistics } from '@ug/mt-metrics';
import { splitText } from '../text/tokens';
import { List } from '../util/list';
import { PairIndex, Trie } from '../util/pair-index';
import { Vocabulary } from '../util/vocabulary';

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
 * Places in a feature vector: the expected BLEU; for each length, the n-grams that the pool has and those that it
 * lacks; then for each system its score for the candidate and its agreement with it.
 */
export const [EXPECTED_BLEU, AGREEMENT, DISAGREEMENT, SYSTEMS] = [0, 1, 1 + ORDER, 1 + 2 * ORDER];
/** The lowest score that a system gives, which is also that of a candidate that is not in its list. */
const FLOOR = -5;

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

/**
 * Pools one sentence's lists, and describes each candidate by the consensus features of Xiao et al. (2013). Each
 * system has one vote, shared among its entries by the softmax of their scores times its scale.
 */
export function poolLists(lists: readonly (readonly Hypothesis[])[], scales: readonly number[]): Pooled[] {
  const ngrams = new Ngrams();
  const pool = new Map<string, Pooled & { ngrams: number[][] }>();
  const ballots = lists.map((list, system) => {
    const best = list.reduce((most, { score }) => Math.max(most, score), -Infinity);
    return list
      .toSorted((a, b) => b.score - a.score)
      .flatMap(({ text, score }) => {
        const tokens = splitText(text);
        if (tokens.length === 0) return [];
        const key = tokens.join(' ');
        let entry = pool.get(key);
        if (!entry) {
          const features = [...Array(SYSTEMS).fill(0), ...lists.flatMap(() => [FLOOR, 0])];
          entry = { text, systems: [], features, ngrams: ngrams.read(tokens) };
          pool.set(key, entry);
        }
        const logShare = scales[system]! * (score - best);
        if (entry.systems.at(-1) !== system) {
          entry.systems.push(system);
          entry.features[SYSTEMS + 2 * system] = Math.max(FLOOR, logShare);
        }
        return [{ entry, share: Math.exp(logShare) }];
      });
  });

  const voters = ballots.filter((ballot) => ballot.length > 0).length;
  let length = 0;
  ballots.forEach((ballot, system) => {
    const total = ballot.reduce((sum, { share }) => sum + share, Number.MIN_VALUE);
    const chances = new Float64Array(ngrams.ids.size);
    for (const { entry, share } of ballot) {
      for (const ids of entry.ngrams) for (const id of ids) chances[id]! += share / total;
      length += (entry.ngrams[0]!.length * share) / total / voters;
    }
    for (const { ngrams, features } of pool.values()) {
      for (let n = 0; n < ORDER; n++) {
        let matches = 0;
        for (const id of ngrams[n]!) matches += chances[id]!;
        features[AGREEMENT + n]! += matches / voters;
        features[SYSTEMS + 2 * system + 1]! += matches / ORDER;
      }
    }
  });
  return Array.from(pool.values(), ({ ngrams, ...entry }) => {
    const { features } = entry;
    const [matches, totals] = [features.slice(AGREEMENT, DISAGREEMENT), ngrams.map((ids) => ids.length)];
    for (let n = 0; n < ORDER; n++) features[DISAGREEMENT + n] = totals[n]! - matches[n]!;
    // Adding one to the longer n-grams' counts keeps short texts comparable (Lin and Och 2004).
    const smoothed = (counts: number[]): number[] => counts.map((count, n) => count + Math.min(1, n));
    features[EXPECTED_BLEU] =
      (length * bleuFromStatistics([totals[0]!, length, ...smoothed(matches), ...smoothed(totals)])) / 100;
    return entry;
  });
}
