import { type Corpus, wordsAt } from '../align/corpus';
import { orderScores } from '../phrases/word-order';
import type { Components } from '../search/decoder';
import { weightVector } from '../search/features';
import { CachedLanguageModel, type TargetModel } from '../search/language-model';
import type { Step } from '../search/lattice';
import { type Option, OptionFinder } from '../search/options';
import { StackSearch } from '../search/stacks';
import { PairIndex, Trie } from '../util/pair-index';
import { Random } from '../util/random';
import { type Rows, RowsBuilder, rowCount } from '../util/rows';

/** Longer phrases are not collected. */
const [MAX_SOURCE, MAX_TARGET] = [4, 8];
const SEARCH = { pops: 60, beam: 30, distortionLimit: 12 };

/** Phrase pairs, in the ids of a phrase table. */
export interface PhrasePairs {
  source: Rows;
  target: Rows;
}

/** Allows one output. Its state is the number of tokens written. */
class Reference implements TargetModel {
  readonly start = 0;
  state = 0;

  constructor(private readonly words: readonly number[]) {}

  score(state: number, tokens: readonly number[]): number {
    this.state = state + tokens.length;
    for (let i = 0; i < tokens.length; i++) if (this.words[state + i] !== tokens[i]) return -Infinity;
    return 0;
  }

  end(state: number): number {
    return state === this.words.length ? 0 : -Infinity;
  }

  contains(tokens: readonly number[]): boolean {
    return this.words.some((_, start) => this.score(start, tokens) === 0);
  }
}

/**
 * Makes the function that finds the best derivation of a sentence's own translation, if it can be reached. A pair of
 * several source words for which `isOwn` holds is left out, or each sentence would be its own phrase (Wuebker et al. 2010).
 */
export function createForcedDecoder(
  { table, languageModel, wordOrder }: Components,
  isOwn: (pair: number) => boolean,
): (source: readonly string[], target: readonly string[]) => Step[] | undefined {
  const weights = weightVector(table.columns.width);
  const finder = new OptionFinder(
    table,
    new CachedLanguageModel(languageModel, table.targetWords.words),
    weights,
    Infinity,
  );
  const search = new StackSearch(weights, SEARCH);
  return (source, target) => {
    const reference = new Reference(target.map((word) => table.targetWords.find(word)));
    const spans = finder.find(source).map((starting) =>
      starting.flatMap((span) => {
        const fits = ({ pair, target }: Option): boolean =>
          (span.end === span.start + 1 || !isOwn(pair)) && reference.contains(target);
        const options = span.options.filter(fits);
        return options.length > 0 ? [{ ...span, options }] : [];
      }),
    );
    return search
      .run(spans, orderScores(wordOrder, source), reference)
      .paths(() => [])
      .next().value?.steps;
  };
}

/** Up to `limit` distinct pairs from forced decoding: the phrases of derivations, and the blocks that they form. */
export function collectPhrasePairs(
  parts: Components,
  corpus: Corpus,
  isOwn: (pair: number) => boolean,
  limit: number,
): PhrasePairs {
  const force = createForcedDecoder(parts, isOwn);
  const [phrases, seen] = [new Trie(), new PairIndex()];
  const [sources, targets] = [new RowsBuilder(), new RowsBuilder()];
  for (const s of new Random(1).permutation(rowCount(corpus.source))) {
    if (seen.size >= limit) break;
    const words = wordsAt(corpus.source, s);
    const steps = force(words, wordsAt(corpus.target, s)) ?? [];
    for (let first = 0; first < steps.length; first++) {
      let [start, end, covered] = [words.length, 0, 0];
      let target: number[] = [];
      for (const { span, option } of steps.slice(first, first + MAX_SOURCE)) {
        [start, end] = [Math.min(start, span.start), Math.max(end, span.end)];
        covered += span.end - span.start;
        target = [...target, ...option.target];
        if (covered < end - start || covered > MAX_SOURCE || target.length === 0 || target.length > MAX_TARGET)
          continue;
        const source = words.slice(start, end).map((word) => parts.table.sourceWords.find(word));
        const before = seen.size;
        if (before === limit || seen.add(phrases.insert(source), phrases.insert(target)) < before) continue;
        sources.add(source);
        targets.add(target);
      }
    }
  }
  return { source: sources.finish(), target: targets.finish() };
}
