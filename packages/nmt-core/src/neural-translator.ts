import { InputError } from './errors';
import type { Model } from './model/model';
import { type BeamOptions, beamSearch, DEFAULT_BEAM, lengthDivisor } from './search/beam';
import { Prefix, score, type Walk, walkAll } from './search/prefix';
import type { Decoder } from './search/step';
import { BOUNDARY, Vocabulary, vocabularySize } from './text/vocabulary';
import { KernelDecoder } from './wasm/decoder';

/** The longest source or target, in tokens. */
export const MAX_TOKENS = 1024;
/** Source tokens decoded together. */
const BATCH_TOKENS = 512;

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
  /** Translations from elsewhere, likeliest first, to score beside the model's own. */
  given?: readonly string[];
  /** How often the search may use some token ids. */
  counts?: ReadonlyMap<number, number> | undefined;
}

export interface SearchOptions extends BeamOptions {
  /** Whether to look for translations beyond the given ones. @defaultValue true */
  search: boolean;
  /** Work stops once the first given translation, or all of them, hold this much probability. @defaultValue never */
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
    const decoders = [model, ...others].map((each) => new KernelDecoder(each));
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
    const settings = { ...DEFAULT_BEAM, search: true, enough: Infinity, lengthRatio: 3, ...options };
    const results: NeuralCandidate[][] = [];
    for (let start = 0, end = 0; start < requests.length; start = end) {
      for (let tokens = 0; end < requests.length && tokens < BATCH_TOKENS; end++) tokens += sources[end]!.length;
      results.push(...this.#batch(sources.slice(start, end), requests.slice(start, end), settings));
    }
    return results;
  }

  #batch(sources: number[][], requests: readonly NeuralRequest[], options: SearchOptions): NeuralCandidate[][] {
    let capacity = 0;
    const walks = requests.map(({ given, counts }, i) => {
      const root = new Prefix(i, { beamSize: options.beamSize, margin: options.margin, counts });
      const targets = new Map<string, Prefix>();
      for (const text of given ?? []) {
        const end = root.extend(encode(this.target, text));
        targets.set(text, end);
        capacity += end.length;
      }
      const maxLength = Math.min(MAX_TOKENS, Math.ceil(options.lengthRatio * sources[i]!.length) + 12);
      // The greedy search may leave the beam.
      if (options.search) capacity += (options.beamSize + 1) * maxLength;
      return this.#candidates(root, targets, maxLength, options);
    });
    return walkAll(this.decoder.encode(sources)(capacity), walks);
  }

  *#candidates(
    root: Prefix,
    targets: ReadonlyMap<string, Prefix>,
    maxLength: number,
    options: SearchOptions,
  ): Walk<NeuralCandidate[]> {
    const candidates: NeuralCandidate[] = [];
    const add = (text: string, end: Prefix, origin: NeuralCandidate['origin']): void => {
      const { logProbability, tokens } = end;
      if (!end.hasEnded) tokens.push(BOUNDARY);
      const score = logProbability / lengthDivisor(tokens.length, options.lengthPenalty);
      candidates.push({ text, tokens, logProbability, score, origin });
    };
    const isOpen = (): boolean =>
      candidates.reduce((held, { logProbability }) => held + Math.exp(logProbability), 0) < options.enough;

    const given = [...targets];
    for (const group of [given.slice(0, 1), given.slice(1)]) {
      if (group.length === 0 || !isOpen()) break;
      yield* score(group.map(([, end]) => end));
      for (const [text, end] of group) add(text, end, 'given');
    }
    if (options.search && isOpen()) {
      for (const end of yield* beamSearch(root, maxLength, options)) {
        add(this.target.decode(end.tokens), end, end.hasEnded ? 'beam' : 'cut');
      }
    }
    candidates.sort((a, b) => b.score - a.score);
    return candidates.filter(({ text }, at) => candidates.findIndex((other) => other.text === text) === at);
  }
}

function encode(vocabulary: Vocabulary, text: string): number[] {
  const ids = vocabulary.encode(text);
  if (ids.length > MAX_TOKENS) throw new InputError(`the text has ${ids.length} tokens; the limit is ${MAX_TOKENS}`);
  return ids;
}
