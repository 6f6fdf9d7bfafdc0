import * as v from 'valibot';
import { InputError } from './errors';
import type { Decoding, Manifest } from './model/manifest';
import { filesIn, loadModel, type Model } from './model/model';
import { MAX_TOKENS, type NeuralCandidate, NeuralTranslator, type SearchOptions } from './neural-translator';
import { type PipelineOptions, SENTENCE_OPTIONS, type SentenceOptions } from './pipeline/options';
import type { Attention } from './pipeline/types';
import { attentionFor, coverageOf } from './search/attention';
import { type Mask, masker } from './text/copy';
import { slotsOf } from './text/slots';
import { integer, validate } from './validate';

export const DEFAULT_DECODING: Decoding = { beamSize: 5, lengthPenalty: 0, coveragePenalty: 0, lengthRatio: 3 };

/** Wide enough to fill an n-best list. */
const MARGIN = 15;
/** Lost slots of one translation that are tried in many places, and in how many. Any others go at its end. */
const REPAIRS = 4;
const PLACES = 32;
/** In UTF-16 code units; the limit in tokens is usually met first. */
const MAX_LENGTH = 20_000;

const optionsSchema = v.strictObject({ ...SENTENCE_OPTIONS, nbest: v.optional(integer(1, Infinity)) });

export interface SentenceCandidate {
  text: string;
  logProbability: number;
  /** The log probability after the length and coverage penalties. */
  score: number;
  /** False when the length cap cut it off. */
  complete: boolean;
  attention?: Attention;
}

/** A model that the user trained, or an ensemble of them. Translations keep their source's placeholders and numbers. */
export class SentenceTranslator {
  readonly from: string;
  readonly to: string;
  /** The model's own search settings. */
  readonly decoding: Decoding;
  readonly #network: NeuralTranslator;
  readonly #masker: (text: string) => Mask;
  readonly #slots: string[];

  private constructor({ source, target, copying, decoding }: Manifest, network: NeuralTranslator) {
    this.from = source.language;
    this.to = target.language;
    this.decoding = decoding ?? DEFAULT_DECODING;
    this.#network = network;
    this.#masker = masker(this.from, copying);
    this.#slots = copying ? slotsOf(copying) : [];
  }

  static async create(model: Model, ...others: Model[]): Promise<SentenceTranslator> {
    const reading = ({ manifest }: Model): string =>
      JSON.stringify([manifest.source, manifest.target, manifest.copying]);
    if (others.some((other) => reading(other) !== reading(model))) {
      throw new InputError(
        'the models of an ensemble need the same corpus and the same source, target and copy settings',
      );
    }
    return new SentenceTranslator(model.manifest, await NeuralTranslator.create(model, ...others));
  }

  static async load(folders: readonly (string | URL)[]): Promise<SentenceTranslator> {
    const [first, ...others] = await Promise.all(folders.map((folder) => loadModel(filesIn(folder))));
    if (!first) throw new InputError('give at least one model');
    return SentenceTranslator.create(first, ...others);
  }

  /** @throws InputError if the text is too long to translate. */
  check(text: string): undefined {
    this.#network.check(this.#mask(text).source);
  }

  /**
   * Each text's candidates, best first: at most `nbest` and `beamSize`, and none if the model writes nothing. `nbest`
   * never changes the first, but at 1 it is found several times faster.
   */
  translate(
    texts: readonly string[],
    options: SentenceOptions & Pick<PipelineOptions, 'nbest'> = {},
  ): SentenceCandidate[][] {
    const {
      beamSize = this.decoding.beamSize,
      lengthPenalty = this.decoding.lengthPenalty,
      coveragePenalty = this.decoding.coveragePenalty,
      lengthRatio = this.decoding.lengthRatio,
      attention,
      nbest,
    } = validate(optionsSchema, options, (problem) => new InputError(`bad option ${problem}`));
    const search = { beamSize, lengthPenalty, lengthRatio, margin: MARGIN };
    const masks = texts.map((text) => this.#mask(text));
    const requests = masks.map((mask) => ({
      text: mask.source,
      counts: new Map(this.#slots.map((slot) => [this.#network.target.idOf(slot)!, mask.limit(slot)])),
    }));
    const bestOnly = nbest === 1 && coveragePenalty === 0;
    return this.#network.translate(requests, { ...search, bestOnly }).map((first, i) => {
      const mask = masks[i]!;
      // A best translation that cannot be used gives way to the next.
      const isUnfit = bestOnly && !first.some(({ text }) => text !== '' && mask.isKeptBy(text));
      const found = isUnfit ? this.#network.translate([requests[i]!], search)[0]! : first;
      const kept = found.filter(({ text }) => mask.isKeptBy(text));
      const candidates = (
        kept.length > 0 ? kept : found.slice(0, 1).map((best) => this.#repair(mask, best, search))
      ).filter(({ text }) => text !== '');
      const attentions = attention || coveragePenalty > 0 ? this.#attentions(mask, candidates) : [];
      return candidates
        .map(({ text, logProbability, score, origin }, j) => ({
          text: mask.restore([text])[0]!,
          logProbability,
          score: coveragePenalty > 0 ? score + coveragePenalty * coverageOf(attentions[j]!.weights) : score,
          complete: origin !== 'cut',
          ...(attention && { attention: attentions[j]! }),
        }))
        .sort((a, b) => b.score - a.score)
        .filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at)
        .slice(0, nbest);
    });
  }

  /** The natural log of the probability of `target` as the translation of `source`. */
  score(source: string, target: string): number {
    const mask = this.#mask(source);
    return this.#best(mask, [mask.hide(checkLength(target))], {}).logProbability;
  }

  /** Where the model looks while it writes `target` for `source`. */
  attention(source: string, target: string): Attention {
    const mask = this.#mask(source);
    return this.#attentions(mask, [this.#best(mask, [mask.hide(checkLength(target))], {})])[0]!;
  }

  #mask(text: string): Mask {
    return this.#masker(checkLength(text));
  }

  #best(mask: Mask, given: string[], search: Partial<SearchOptions>): NeuralCandidate {
    return this.#network.translate([{ text: mask.source, given }], { ...search, search: false })[0]![0]!;
  }

  /** Puts each lost slot where the model finds it likeliest. */
  #repair(mask: Mask, candidate: NeuralCandidate, search: Partial<SearchOptions>): NeuralCandidate {
    const { target } = this.#network;
    const missing = mask.missing(candidate.text);
    let best = candidate;
    const placed = best.origin === 'cut' || best.tokens.length > MAX_TOKENS / 4 ? [] : missing.splice(0, REPAIRS);
    for (const slot of placed) {
      const { text, tokens } = best;
      const stride = Math.ceil(tokens.length / PLACES);
      const given = tokens.flatMap((_, at) => {
        const before = target.decode(tokens.slice(0, at));
        // Where tokens part inside a character, what comes before is not a prefix of the text.
        if (at % stride > 0 || !text.startsWith(before)) return [];
        return [slot, at === 0 ? `${slot} ` : ` ${slot}`].map((piece) => before + piece + text.slice(before.length));
      });
      best = this.#best(mask, given, search);
    }
    return { ...best, text: [best.text, ...missing].join(' ').trim() };
  }

  #attentions(mask: Mask, candidates: readonly NeuralCandidate[]): Attention[] {
    const { source, target, decoder } = this.#network;
    const ids = source.encode(mask.source);
    const start = decoder.encode([ids]);
    return candidates.map(({ tokens }) => ({
      source: mask.restore(ids.map((id) => source.label(id))),
      target: mask.restore(tokens.map((id) => target.label(id))),
      weights: attentionFor(start, tokens),
    }));
  }
}

function checkLength(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  throw new InputError(`the text has ${text.length} characters; the limit is ${MAX_LENGTH}`);
}
