import type { NgramModel } from '@ug/ngram-lm';
import { hanziOf, isUsualReading, readingsOf } from '../pinyin/readings.js';
import type { RowIndex } from '../row-index.js';
import { append, rowsOf } from '../tables.js';
import type { Candidate } from '../types.js';
import { OTHER_READING } from './sounds.js';

/** Where a character stands in a given name: first of two, last of two, or alone. */
export type Position = 0 | 1 | 2;
export const [FIRST, LAST, ONLY] = [0, 1, 2] as const;

/** A character of given names. */
export interface GivenCharacter {
  readonly text: string;
  /** Its log probability at each position. */
  readonly scores: readonly number[];
  /** The share of women among those who bear it, were there as many women as men. */
  readonly female: number;
  /** Its ids in the bigram model, as the first and as the last character. */
  readonly ids: readonly [number, number];
}

/** The log probability of a surname or a character that the tables lack. */
const UNLISTED = -17;
/** The log odds of a woman's name for each step of a character's leaning. */
const LEANING = 1.5;
/** How far the bigram model is trusted over the positional counts. */
const BIGRAM = 0.6;

/** What is known of the surnames and the given-name characters of Chinese names. */
export class NameCharacters {
  private readonly surnames = new Map<string, { reading: string; score: number }>();
  private readonly surnamesByReading = new Map<string, Candidate[]>();
  private readonly homophones = new Map<string, GivenCharacter[]>();

  /**
   * @param surnames Rows of surname, reading and log probability, likeliest first.
   * @param characters Rows of a character and, between spaces, its log probability at each position and its leaning.
   * @param bigrams A model of given names, in the tokens of `byPosition`.
   */
  constructor(
    surnames: string,
    private readonly characters: RowIndex,
    private readonly bigrams: NgramModel,
  ) {
    for (const [text, reading, score] of rowsOf(surnames) as [string, string, string][]) {
      if (!this.surnames.has(text)) this.surnames.set(text, { reading, score: Number(score) });
      append(this.surnamesByReading, reading, { text, score: Number(score) });
    }
  }

  /** A surname's reading, its syllables between spaces, and its log probability. Any one character can be one. */
  surname(text: string): { reading: string; score: number } | undefined {
    const [reading] = readingsOf(text);
    return this.surnames.get(text) ?? (reading ? { reading, score: UNLISTED } : undefined);
  }

  surnamesRead(reading: string): readonly Candidate[] {
    return this.surnamesByReading.get(reading) ?? [];
  }

  given(text: string, bonus = 0): GivenCharacter {
    const [first = UNLISTED, last = UNLISTED, only = UNLISTED, leaning = 0] =
      this.characters
        .get(text)?.[0]
        ?.slice(text.length + 1)
        .split(' ')
        .map(Number) ?? [];
    return {
      text,
      scores: [first + bonus, last + bonus, only + bonus],
      female: 1 / (1 + Math.exp(LEANING * leaning)),
      ids: [this.bigrams.id(`^${text}`), this.bigrams.id(`${text}$`)],
    };
  }

  /** The characters of given names that are read as a syllable. */
  givenRead(syllable: string): readonly GivenCharacter[] {
    if (!this.homophones.has(syllable)) {
      const characters = hanziOf(syllable)
        .filter((text, rank) => rank === 0 || this.characters.get(text))
        .map((text) => this.given(text, isUsualReading(text, syllable) ? 0 : OTHER_READING));
      this.homophones.set(syllable, characters);
    }
    return this.homophones.get(syllable)!;
  }

  /** The log of how much likelier the last character of a given name is after the first than on its own. */
  affinity(first: GivenCharacter, last: GivenCharacter): number {
    const { bigrams } = this;
    const state = bigrams.advance(bigrams.empty, first.ids[0]).state;
    return BIGRAM * (bigrams.logProb(state, last.ids[1]) - bigrams.logProb(bigrams.empty, last.ids[1]));
  }
}
