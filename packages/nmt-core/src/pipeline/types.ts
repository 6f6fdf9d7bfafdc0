import type { Part } from '@ug/org-names';

/** Where a candidate comes from. `sound` is transliteration, and `model` a model that the user trained. */
export type System = 'glossary' | 'lexicon' | 'neural' | 'sound' | 'model';

export interface Attention {
  /** The tokens of each side, ending in `</s>`. */
  source: string[];
  target: string[];
  /** `weights[t][s]`, from the last layer and averaged over its heads. Each row sums to 1. */
  weights: number[][];
}

export interface Candidate {
  text: string;
  /** A natural log of a probability: higher is better. It compares the candidates for one source only. */
  score: number;
  system: System;
  /** The log probability that the neural model gives an organisation name, if it was asked. */
  neural?: number;
  /** The aligned stretches of source and translation, for candidates from the lexicon. */
  parts?: Part[];
  /** With the `attention` option. */
  attention?: Attention;
}

/** What a system makes of one text. */
export interface Ranking {
  /** Best first. */
  candidates: Candidate[];
  /** The estimated chance, from 0 to 1, that the first candidate is right. */
  confidence: number;
}

export interface Translation extends Ranking {
  source: string;
  /** The first candidate. Empty for a blank source, and after an error. */
  text: string;
  /** Why a text in a list could not be translated. */
  error?: string;
}

/** Translates texts that are not blank, in order. A text that it cannot translate gets its error. */
export type Engine = (texts: readonly string[]) => Promise<(Ranking | Error)[]>;

export interface Translator {
  /** @throws InputError if the text cannot be translated. */
  (text: string): Promise<Translation>;
  /** A text that cannot be translated gets an empty `text` and an `error`. */
  (texts: readonly string[]): Promise<Translation[]>;
}
