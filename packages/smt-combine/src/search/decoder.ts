import type { NgramModel } from '@ug/ngram-lm';
import type { PhraseTable } from '../phrases/table';
import { ORDER_WINDOW, orderScores } from '../phrases/word-order';
import type { Piece, TextCodec } from '../text/codec';
import { MASKS } from '../text/literals';
import { Vocabulary } from '../util/vocabulary';
import { DISTORTION, KEPT_ORDER, LANGUAGE_MODEL, SWAPPED_ORDER, TABLE } from './features';
import { CachedLanguageModel } from './language-model';
import type { Step } from './lattice';
import { type Option, OptionFinder, type PhraseScorer } from './options';
import { NO_SPAN, orientationOf, type SearchOptions, StackSearch } from './stacks';

/** The longest input, in tokens. */
export const MAX_TOKENS = 1000;

/** Gives the translation of a word that the model does not know. Without one, the word is copied. */
export type UnknownWordHook = (word: string) => string | undefined;

/** What a model has learned, but for its weights. */
export interface Components {
  codec: TextCodec;
  table: PhraseTable;
  languageModel: NgramModel;
  wordOrder?: Float32Array | undefined;
  similarity?: PhraseScorer | undefined;
}

export interface Derivation {
  text: string;
  /** The dot product of `features` and the weights. */
  score: number;
  features: number[];
}

export class Decoder {
  private readonly languageModel: CachedLanguageModel;
  private readonly finder: OptionFinder;
  private readonly search: StackSearch;

  constructor(
    private readonly parts: Components,
    private readonly weights: readonly number[],
    options: SearchOptions,
  ) {
    this.languageModel = new CachedLanguageModel(parts.languageModel, parts.table.targetWords.words);
    this.finder = new OptionFinder(parts.table, this.languageModel, weights, options.tableLimit, parts.similarity);
    this.search = new StackSearch(weights, options);
  }

  /** Up to `count` translations with distinct texts, best first. */
  decode(text: string, count: number, hook?: UnknownWordHook): Derivation[] {
    const { codec, table, wordOrder } = this.parts;
    const pieces = text.length > 100 * MAX_TOKENS ? undefined : codec.source(text);
    if (!pieces || pieces.length > MAX_TOKENS) {
      throw new RangeError(`The text has more than ${MAX_TOKENS} tokens: split it into sentences.`);
    }
    const tokens = pieces.map(({ token }) => token);
    const spans = this.finder.find(tokens);
    const written = new Map<Option, string[]>();
    pieces.forEach((piece, start) => {
      if (spans[start]![0]?.end === start + 1) return;
      const words = this.writeUnknown(piece, hook);
      const option = this.finder.unknown(words);
      written.set(option, words);
      spans[start]!.unshift({ start, end: start + 1, options: [option] });
    });
    const wordsOf = ({ span, option }: Step): string[] => {
      let at = span.start;
      const fill = (mask: string): string => {
        while (at < span.end && !pieces[at]!.masked) at++;
        return at < span.end ? pieces[at++]!.text : mask;
      };
      const words = written.get(option) ?? option.target.map((id) => table.targetWords.words[id]!);
      return words.map((word) => (word === MASKS[0] || word === MASKS[1] ? fill(word) : word));
    };

    const order = orderScores(wordOrder, tokens);
    const output = new Vocabulary();
    const lattice = this.search.run(spans, order, this.languageModel);
    const results = new Map<string, Derivation>();
    for (const { steps, score } of lattice.paths((step) => wordsOf(step).map((word) => output.add(word)))) {
      const words: string[] = [];
      for (const step of steps) words.push(...wordsOf(step));
      const text = codec.join(words);
      if (text === '' && pieces.length > 0) continue;
      if (!results.has(text)) results.set(text, { text, score, features: this.features(steps, order, tokens.length) });
      if (results.size >= count) break;
    }
    // A text whose every token can only be dropped is copied.
    return results.size > 0 ? [...results.values()] : [{ text, score: 0, features: this.weights.map(() => 0) }];
  }

  private writeUnknown({ text, masked }: Piece, hook?: UnknownWordHook): string[] {
    const given = !masked && /\p{L}/u.test(text) ? hook?.(text) : undefined;
    if (given) return this.parts.codec.target(given);
    return text ? [text] : [];
  }

  private features(steps: readonly Step[], order: Float32Array, length: number): number[] {
    const { languageModel } = this;
    const { table } = this.parts;
    const features = this.weights.map(() => 0);
    const done: boolean[] = new Array(length).fill(false);
    let state = languageModel.start;
    steps.forEach(({ span, option }, index) => {
      const previous = steps[index - 1];
      const orientation = orientationOf(previous?.span ?? NO_SPAN, span);
      this.finder.addFeatures(option, features);
      features[LANGUAGE_MODEL]! += languageModel.score(state, option.target);
      state = languageModel.state;
      features[DISTORTION]! -= Math.abs(span.start - (previous?.span.end ?? 0));
      if (option.pair >= 0) features[TABLE + orientation]! += table.score(option.pair, orientation);
      if (previous && previous.option.pair >= 0) {
        features[TABLE + 3 + orientation]! += table.score(previous.option.pair, 3 + orientation);
      }
      done.fill(true, span.start, span.end);
      for (let i = span.start; i < span.end; i++) {
        for (let k = Math.max(0, i - ORDER_WINDOW); k < Math.min(length, i + ORDER_WINDOW + 1); k++) {
          if (!done[k]) features[k < i ? SWAPPED_ORDER : KEPT_ORDER]! += order[i * length + k]!;
        }
      }
    });
    if (steps.length > 0) features[LANGUAGE_MODEL]! += languageModel.end(state);
    return features;
  }
}
