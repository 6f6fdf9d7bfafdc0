import { END, type NgramModel, type Step } from '@ug/ngram-lm';
import { hashPair } from '../util/pair-index';

/** Scores target tokens from left to right. A continuation that is not allowed scores -Infinity. */
export interface TargetModel {
  readonly start: number;
  /** The state that the last call of `score` ended in. */
  readonly state: number;
  score(state: number, tokens: readonly number[]): number;
  end(state: number): number;
}

const CACHE_SIZE = 1 << 17;

/** An n-gram model over a phrase table's target ids, where -1 is an unknown word, behind a cache of recent steps. */
export class CachedLanguageModel implements TargetModel {
  readonly start: number;
  state = 0;
  private readonly ids: Int32Array;
  /** Four places an entry: state, token, next state and, read through `logProbs`, the log probability. */
  private readonly entries = new Int32Array(4 * CACHE_SIZE).fill(-1);
  private readonly logProbs = new Float32Array(this.entries.buffer);
  private readonly step: Step = { logProb: 0, state: 0 };

  constructor(
    private readonly model: NgramModel,
    words: readonly string[],
  ) {
    this.start = model.start;
    this.ids = Int32Array.from(['', ...words], (word) => model.id(word));
  }

  score(state: number, tokens: readonly number[]): number {
    const { entries, logProbs } = this;
    let sum = 0;
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i]!;
      const at = 4 * (hashPair(state, token) & (CACHE_SIZE - 1));
      if (entries[at] !== state || entries[at + 1] !== token) {
        this.model.advance(state, this.ids[token + 1]!, this.step);
        entries[at] = state;
        entries[at + 1] = token;
        entries[at + 2] = this.step.state;
        logProbs[at + 3] = this.step.logProb;
      }
      state = entries[at + 2]!;
      sum += logProbs[at + 3]!;
    }
    this.state = state;
    return sum;
  }

  end(state: number): number {
    return this.model.logProb(state, END);
  }

  /** The score of a phrase whose context is not known yet. */
  estimate(tokens: readonly number[]): number {
    return this.score(this.model.empty, tokens);
  }
}
