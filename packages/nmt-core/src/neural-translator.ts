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

  /** Each request's distinct candidates, likeliest first. */
  translate(requests: readonly NeuralRequest[], options: Partial<BeamOptions> = {}): NeuralCandidate[][] {
    const sources = requests.map(({ text }) => encode(this.source, text));
    const results: NeuralCandidate[][] = [];
    for (let start = 0, end = 0; start < requests.length; start = end) {
      for (let tokens = 0; end < requests.length && tokens < BATCH_TOKENS; end++) tokens += sources[end]!.length;
      results.push(
        ...this.#batch(sources.slice(start, end), requests.slice(start, end), { ...DEFAULT_BEAM, ...options }),
      );
    }
    return results;
  }

  #batch(sources: number[][], requests: readonly NeuralRequest[], options: BeamOptions): NeuralCandidate[][] {
    const start = this.#decoder.encode(sources);
    const maxLengths = sources.map((ids) => Math.min(MAX_TOKENS, 3 * ids.length + 12));
    const hypotheses = beamSearch(start(options.beamSize * sum(maxLengths)), maxLengths, options);
    const found = hypotheses.map((list) => {
      const byText = new Map<string, NeuralCandidate>();
      for (const { tokens, logProbability, complete } of list) {
        const text = this.#target.decode(tokens);
        if (!byText.has(text)) byText.set(text, { text, logProbability, origin: complete ? 'beam' : 'cut' });
      }
      return byText;
    });

    const unscored = requests.map(({ given }, i) => [...new Set(given)].filter((text) => !found[i]!.has(text)));
    const targets = unscored.map((texts) => texts.map((text) => encode(this.#target, text)));
    const scores = scoreTargets(start(sum(targets.flat().map((ids) => ids.length))), targets);
    return found.map((byText, i) => {
      const given = unscored[i]!.map(
        (text, j): NeuralCandidate => ({ text, logProbability: scores[i]![j]!, origin: 'given' }),
      );
      return [...byText.values(), ...given].sort((a, b) => b.logProbability - a.logProbability);
    });
  }
}

function encode(vocabulary: Vocabulary, text: string): number[] {
  const ids = vocabulary.encode(text);
  if (ids.length > MAX_TOKENS) throw new InputError(`the text has ${ids.length} tokens; the limit is ${MAX_TOKENS}`);
  return ids;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
