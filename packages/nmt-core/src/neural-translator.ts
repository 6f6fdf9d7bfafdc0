import { InputError } from './errors';
import type { Model } from './model/model';
import { type BeamOptions, beamSearch, DEFAULT_BEAM } from './search/beam';
import { scoreTargets } from './search/score';
import { Vocabulary } from './text/vocabulary';
import { KernelDecoder } from './wasm/decoder';

/** The longest source or target, in tokens. */
export const MAX_TOKENS = 1024;
/** Source tokens decoded together. */
const BATCH_TOKENS = 256;

export interface NeuralCandidate {
  text: string;
  logProbability: number;
  /** `beam`: the search found it. `cut`: the search stopped at the length cap. `given`: it was only scored. */
  origin: 'beam' | 'cut' | 'given';
}

export interface NeuralRequest {
  text: string;
  /** Translations from elsewhere, to score beside the model's own. */
  given?: readonly string[];
}

export interface SearchOptions extends BeamOptions {
  /** The search is skipped when the given translations hold this share of the probability. @defaultValue never */
  enough: number;
}

/** Beam search and scoring with one model, on text as typed. */
export class NeuralTranslator {
  readonly source: Vocabulary;
  readonly #target: Vocabulary;
  readonly #decoder: KernelDecoder;

  private constructor({ manifest }: Model, decoder: KernelDecoder) {
    this.source = new Vocabulary(manifest.source);
    this.#target = new Vocabulary(manifest.target);
    this.#decoder = decoder;
  }

  static async create(model: Model): Promise<NeuralTranslator> {
    return new NeuralTranslator(model, await KernelDecoder.create(model));
  }

  /** @throws InputError if the text is too long to translate. */
  check(text: string): undefined {
    encode(this.source, text);
  }

  /** Each request's distinct candidates, likeliest first. */
  translate(requests: readonly NeuralRequest[], options: Partial<SearchOptions> = {}): NeuralCandidate[][] {
    const sources = requests.map(({ text }) => encode(this.source, text));
    const settings = { ...DEFAULT_BEAM, enough: Infinity, ...options };
    const results: NeuralCandidate[][] = [];
    for (let start = 0, end = 0; start < requests.length; start = end) {
      for (let tokens = 0; end < requests.length && tokens < BATCH_TOKENS; end++) tokens += sources[end]!.length;
      results.push(...this.#batch(sources.slice(start, end), requests.slice(start, end), settings));
    }
    return results;
  }

  #batch(sources: number[][], requests: readonly NeuralRequest[], options: SearchOptions): NeuralCandidate[][] {
    const start = this.#decoder.encode(sources);
    const given = requests.map((request) => [...new Set(request.given)]);
    const targets = given.map((texts) => texts.map((text) => this.#target.encode(text)));
    const scores = scoreTargets(start(sum(targets.flat().map((ids) => ids.length))), targets);

    const maxLengths = sources.map((ids, i) =>
      sum(scores[i]!.map(Math.exp)) >= options.enough ? 0 : Math.min(MAX_TOKENS, 3 * ids.length + 12),
    );
    return beamSearch(start(options.beamSize * sum(maxLengths)), maxLengths, options).map((hypotheses, i) => {
      const candidates: NeuralCandidate[] = [
        ...given[i]!.map((text, j) => ({ text, logProbability: scores[i]![j]!, origin: 'given' as const })),
        ...hypotheses.map(({ tokens, logProbability, complete }) => ({
          text: this.#target.decode(tokens),
          logProbability,
          origin: complete ? ('beam' as const) : ('cut' as const),
        })),
      ].sort((a, b) => b.logProbability - a.logProbability);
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
