import { InputError } from './errors';
import type { Model } from './model/model';
import { type BeamOptions, beamSearch, DEFAULT_BEAM, lengthDivisor } from './search/beam';
import { scoreTargets } from './search/score';
import type { Decoder } from './search/step';
import { BOUNDARY, Vocabulary, vocabularySize } from './text/vocabulary';
import { KernelDecoder } from './wasm/decoder';

/** The longest source or target, in tokens. */
export const MAX_TOKENS = 1024;
/** Source tokens decoded together. */
const BATCH_TOKENS = 256;

export interface NeuralCandidate {
  text: string;
  /** Its token ids, which end in the boundary. */
  tokens: number[];
  logProbability: number;
  /** The log probability after the length penalty. */
  score: number;
  /** `beam`: the search found it. `cut`: the search stopped at the length cap. `given`: it was only scored. */
  origin: 'beam' | 'cut' | 'given';
}

export interface NeuralRequest {
  text: string;
  /** Translations from elsewhere, to score beside the model's own. */
  given?: readonly string[];
  /** How often the search may use some token ids. */
  counts?: ReadonlyMap<number, number> | undefined;
}

export interface SearchOptions extends BeamOptions {
  /** The search is skipped when the given translations hold this share of the probability. @defaultValue never */
  enough: number;
  /** A translation is cut off at this many tokens for each of the source's, and 12 more. @defaultValue 3 */
  lengthRatio: number;
}

/** Beam search and scoring with one model, on text as typed. */
export class NeuralTranslator {
  private constructor(
    readonly source: Vocabulary,
    readonly target: Vocabulary,
    readonly decoder: Decoder,
  ) {}

  /** With `others`, which must have the same vocabularies, it is an ensemble. */
  static async create(model: Model, ...others: Model[]): Promise<NeuralTranslator> {
    const { source, target } = model.manifest;
    const decoders = await Promise.all([model, ...others].map(KernelDecoder.create));
    return new NeuralTranslator(
      await Vocabulary.load(source),
      await Vocabulary.load(target),
      others.length === 0
        ? decoders[0]!
        : (await import('./search/ensemble')).ensemble(decoders, vocabularySize(target)),
    );
  }

  /** @throws InputError if the text is too long to translate. */
  check(text: string): undefined {
    encode(this.source, text);
  }

  /** Each request's distinct candidates, best first. */
  translate(requests: readonly NeuralRequest[], options: Partial<SearchOptions> = {}): NeuralCandidate[][] {
    const sources = requests.map(({ text }) => encode(this.source, text));
    const settings = { ...DEFAULT_BEAM, enough: Infinity, lengthRatio: 3, ...options };
    const results: NeuralCandidate[][] = [];
    for (let start = 0, end = 0; start < requests.length; start = end) {
      for (let tokens = 0; end < requests.length && tokens < BATCH_TOKENS; end++) tokens += sources[end]!.length;
      results.push(...this.#batch(sources.slice(start, end), requests.slice(start, end), settings));
    }
    return results;
  }

  #batch(sources: number[][], requests: readonly NeuralRequest[], options: SearchOptions): NeuralCandidate[][] {
    const start = this.decoder.encode(sources);
    const given = requests.map((request) => [...new Set(request.given)]);
    const targets = given.map((texts) => texts.map((text) => encode(this.target, text)));
    const scores = scoreTargets(start(sum(targets.flat().map((ids) => ids.length))), targets);

    const bounds = sources.map((ids, i) => ({
      length:
        sum(scores[i]!.map(Math.exp)) >= options.enough
          ? 0
          : Math.min(MAX_TOKENS, Math.ceil(options.lengthRatio * ids.length) + 12),
      counts: requests[i]!.counts,
    }));
    const capacity = options.beamSize * sum(bounds.map(({ length }) => length));
    return beamSearch(start(capacity), bounds, options).map((hypotheses, i) => {
      const candidates = [
        ...given[i]!.map((text, j) => ({
          text,
          tokens: targets[i]![j]!,
          logProbability: scores[i]![j]!,
          origin: 'given' as const,
        })),
        ...hypotheses.map(({ tokens, logProbability, complete }) => ({
          text: this.target.decode(tokens),
          tokens: [...tokens, BOUNDARY],
          logProbability,
          origin: complete ? ('beam' as const) : ('cut' as const),
        })),
      ]
        .map((found) => ({
          ...found,
          score: found.logProbability / lengthDivisor(found.tokens.length, options.lengthPenalty),
        }))
        .sort((a, b) => b.score - a.score);
      return candidates.filter(({ text }, at) => candidates.findIndex((other) => other.text === text) === at);
    });
  }
}

function encode(vocabulary: Vocabulary, text: string): number[] {
  const ids = vocabulary.encode(text);
  if (ids.length > MAX_TOKENS) throw new InputError(`the text has ${ids.length} tokens; the limit is ${MAX_TOKENS}`);
  return ids;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
