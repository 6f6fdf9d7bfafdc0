import { type Component, dot, logSigmoid, mix, normalized } from '../scores.js';
import { append, lazy, rowsOf } from '../tables.js';
import type { Candidate, Gender, Language } from '../types.js';
import type { Proposer, Spelling } from './features.js';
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

/** The share of the probability that goes to a remembered name's own spellings, and its fall from one to the next. */
const REMEMBERED = 0.9;
const FALL = 0.2;
/** The share of names in text that are among the remembered ones. */
const FAMILIAR = 0.5;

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
  private readonly remembered = {
    zh: lazy(() => this.index(0)),
    ug: lazy(() => this.index(1)),
  };
  private readonly rows = lazy(() => rowsOf(this.names));

  /** @param names The pairs to remember, one a line: Uyghur, Chinese and gender, separated by tabs. */
  constructor(
    readonly proposer: Proposer,
    readonly weights: Readonly<Record<Language, Weights>>,
    readonly names: string,
  ) {}

  /** The log probability that one of this model's names is written this way. */
  likelihood(name: string, to: Language): number {
    const known = this.remembered[to]();
    const unfamiliar = (1 - FAMILIAR) * Math.exp(this.proposer.likelihood(name, to));
    return Math.log(unfamiliar + (known.has(name) ? FAMILIAR / known.size : 0));
  }

  /** The gender that a Uyghur name was remembered with. */
  genderOf(name: string): Gender | undefined {
    return (this.remembered.zh().get(name)?.[0]?.[2] as Gender) || undefined;
  }

  /** Spellings of a prepared name, likeliest first. What their probabilities leave is the chance that none is right. */
  spell(name: string, to: Language, styles: StyleMixture = ANY_STYLE): Candidate[] {
    const guessed = this.guess(name, to, styles);
    const rows = this.remembered[to]().get(name);
    if (!rows) return guessed;
    const scores = normalized(rows.map((_, rank) => rank * Math.log(FALL)));
    const known = rows.map((row, rank) => ({ text: row[to === 'ug' ? 0 : 1]!, score: scores[rank]! }));
    return mix([
      [known, Math.log(REMEMBERED)],
      [guessed, Math.log(1 - REMEMBERED)],
    ]);
  }

  private guess(name: string, to: Language, styles: StyleMixture): Candidate[] {
    const spellings = this.proposer.propose(name, to);
    if (spellings.length === 0) return [];
    const { ranking, coverage } = this.weights[to];
    const styled = this.proposer.gendered && to === 'zh';
    const ranked = mix(
      (styled ? styles : ANY_STYLE).map(([style, share]): Component => {
        if (styled) applyStyle(this.proposer, spellings, style);
        return [softmax(spellings, ranking), share];
      }),
    );
    const covered = logSigmoid(dot(coverage, coverageFeatures(name, spellings, ranked)));
    return ranked.map(({ text, score }) => ({ text, score: score + covered }));
  }

  private index(column: number): Map<string, string[][]> {
    const rows = new Map<string, string[][]>();
    for (const row of this.rows()) append(rows, row[column]!, row);
    return rows;
  }
}
