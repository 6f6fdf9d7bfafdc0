import { type Component, dot, inOrder, logSigmoid, mix, normalized } from '../scores.js';
import type { Candidate, Language } from '../types.js';
import { FEATURES, type Proposer, type Spelling } from './features.js';
import type { Style } from './views.js';

/** What was fitted on held-out names for one direction. */
export interface Weights {
  /** One for each of `FEATURES`. */
  readonly ranking: readonly number[];
  /** A logistic regression on `coverageFeatures`, for whether a right spelling was proposed at all. */
  readonly coverage: readonly number[];
}

/** Styles with the log of each one's probability. */
export type StyleMixture = readonly (readonly [Style, number])[];

export const ANY_STYLE: StyleMixture = [['any', 0]];

/** The share of the probability that goes to a remembered name's own spellings. */
const REMEMBERED = 0.9;
/** The share of names in text that are among the remembered ones. */
const FAMILIAR = 0.5;
/** The log probability that a unit which was never learned is right. A small model has too few to fit this. */
const UNLEARNED = Math.log(0.5);
const INVENTED = FEATURES.indexOf('invented');

/** Sets the one feature that depends on the style. */
export function applyStyle(proposer: Proposer, spellings: readonly Spelling[], style: Style): void {
  for (const { text, features } of spellings) features[features.length - 1] = proposer.styleScore(text, style);
}

/** The probability of each spelling, given that one of them is right. */
export function softmax(spellings: readonly Spelling[], ranking: readonly number[]): Candidate[] {
  const scores = normalized(spellings.map(({ features }) => dot(ranking, features)));
  return spellings.map(({ text }, i) => ({ text, score: scores[i]! }));
}

export const COVERAGE_FEATURES = 5;

/** Signs of whether any proposal is right: the length, how well the units fit, and how far the first one leads. */
export function coverageFeatures(name: string, spellings: readonly Spelling[], ranked: readonly Candidate[]): number[] {
  const fit = spellings[0]!.features[0]!;
  return [1, name.length, fit, fit / (name.length + 1), ranked[0]!.score];
}

/** A transliteration model learned from pairs of names. */
export class PairModel {
  constructor(
    readonly proposer: Proposer,
    readonly weights: Readonly<Record<Language, Weights>>,
  ) {}

  /** The log probability that one of this model's names is written this way. */
  likelihood(name: string, to: Language): number {
    const { memory } = this.proposer;
    const unfamiliar = (1 - FAMILIAR) * Math.exp(this.proposer.likelihood(name, to));
    return Math.log(unfamiliar + (memory.spellings(name, to) ? FAMILIAR / memory.size(to) : 0));
  }

  /** Spellings of a prepared name, likeliest first. What their probabilities leave is the chance that none is right. */
  spell(name: string, to: Language, styles: StyleMixture = ANY_STYLE): Candidate[] {
    const guessed = this.guess(name, to, styles);
    const known = this.proposer.memory.spellings(name, to);
    if (!known) return guessed;
    return mix([
      [inOrder(known), Math.log(REMEMBERED)],
      [guessed, Math.log(1 - REMEMBERED)],
    ]);
  }

  private guess(name: string, to: Language, styles: StyleMixture): Candidate[] {
    const { ranking, coverage } = this.weights[to];
    const spellings = this.proposer.propose(name, to, ranking);
    if (spellings.length === 0) return [];
    const styled = this.proposer.gendered && to === 'zh';
    const ranked = mix(
      (styled ? styles : ANY_STYLE).map(([style, share]): Component => {
        if (styled) applyStyle(this.proposer, spellings, style);
        return [softmax(spellings, ranking), share];
      }),
    );
    const invented = spellings[0]!.features[INVENTED]!;
    const covered = logSigmoid(dot(coverage, coverageFeatures(name, spellings, ranked))) + UNLEARNED * invented;
    return ranked.map(({ text, score }) => ({ text, score: score + covered }));
  }
}
