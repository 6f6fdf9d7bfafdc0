import { MAX_PHRASE_LENGTH, type PhraseTable, REORDERING_SCORES } from '../phrases/table';
import { LANGUAGE_MODEL, PHRASES, SIMILARITY, TABLE, UNKNOWN, WORDS } from './features';
import type { CachedLanguageModel } from './language-model';

/** One way to translate a source phrase. */
export interface Option {
  /** Its row in the phrase table, or -1 for an unknown word. */
  pair: number;
  target: number[];
  similarity: number;
  /** The weighted sum of the features that need no context. */
  score: number;
  /** The same with a guess at the language model's score. */
  estimate: number;
  /** The weighted scores of its orientations. */
  reordering: number[];
}

/** A run of source tokens and its options, best first. */
export interface Span {
  start: number;
  end: number;
  options: Option[];
}

/** Given a source phrase, scores its translations as they are needed. */
export type PhraseScorer = (source: readonly number[]) => (target: readonly number[]) => number;

const CACHED_PHRASES = 20_000;
const NO_REORDERING = Array.from({ length: REORDERING_SCORES }, () => 0);

/** Looks up and weighs the phrase pairs that match a sentence. */
export class OptionFinder {
  private readonly cache = new Map<number, Option[]>();

  constructor(
    private readonly table: PhraseTable,
    private readonly languageModel: CachedLanguageModel,
    private readonly weights: readonly number[],
    private readonly limit: number,
    private readonly similarity?: PhraseScorer,
  ) {}

  /** The spans that start at each token. */
  find(tokens: readonly string[]): Span[][] {
    const { sources, sourceWords } = this.table;
    const ids = tokens.map((token) => sourceWords.find(token));
    return ids.map((_, start) => {
      const spans: Span[] = [];
      for (let end = start + 1, node = 0; end <= Math.min(ids.length, start + MAX_PHRASE_LENGTH); end++) {
        node = sources.child(node, ids[end - 1]!);
        if (node === 0) break;
        const options = this.optionsOf(node);
        if (options.length > 0) spans.push({ start, end, options });
      }
      return spans;
    });
  }

  /** The option that writes `words` for a token that the table lacks. */
  unknown(words: readonly string[]): Option {
    const target = words.map((word) => this.table.targetWords.find(word));
    return this.option(-1, target, -this.weights[UNKNOWN]!);
  }

  /** Adds an option's own features to a vector. */
  addFeatures({ pair, target, similarity }: Option, features: number[]): void {
    features[WORDS]! -= target.length;
    features[PHRASES]!++;
    features[SIMILARITY]! += similarity;
    if (pair < 0) features[UNKNOWN]!--;
    else
      for (let i = REORDERING_SCORES; i < this.table.columns.width; i++)
        features[TABLE + i]! += this.table.score(pair, i);
  }

  private option(pair: number, target: number[], own: number): Option {
    const { weights } = this;
    const score = own + weights[PHRASES]! - weights[WORDS]! * target.length;
    const estimate = score + weights[LANGUAGE_MODEL]! * this.languageModel.estimate(target);
    return { pair, target, similarity: 0, score, estimate, reordering: NO_REORDERING };
  }

  private optionsOf(node: number): Option[] {
    const known = this.cache.get(node);
    if (known) return known;
    const { table, weights } = this;
    const { firstPairs, width } = table.columns;
    const options: Option[] = [];
    for (let pair = firstPairs[node]!; pair < firstPairs[node + 1]!; pair++) {
      let own = 0;
      for (let i = REORDERING_SCORES; i < width; i++) own += weights[TABLE + i]! * table.score(pair, i);
      options.push(this.option(pair, table.target(pair), own));
    }
    options.sort(byEstimate).splice(this.limit);
    const compare = options.length > 0 ? this.similarity?.(table.sources.spell(node)) : undefined;
    for (const option of options) {
      option.reordering = NO_REORDERING.map((_, i) => weights[TABLE + i]! * table.score(option.pair, i));
      option.similarity = compare?.(option.target) ?? 0;
      option.score += weights[SIMILARITY]! * option.similarity;
      option.estimate += weights[SIMILARITY]! * option.similarity;
    }
    if (this.cache.size === CACHED_PHRASES) this.cache.clear();
    this.cache.set(node, options.sort(byEstimate));
    return options;
  }
}

const byEstimate = (a: Option, b: Option): number => b.estimate - a.estimate;
