/** A language, as a BCP 47 tag. */
export type Language = 'ug' | 'zh';

export type Gender = 'male' | 'female';

/** A spelling, with the natural log of the probability that it is right. */
export interface Candidate {
  readonly text: string;
  readonly score: number;
}

/** A name in both languages. Repeat a name to give it several spellings, the preferred one first. */
export interface NamePair {
  readonly ug: string;
  readonly zh: string;
  /** Teaches which characters suit which names. */
  readonly gender?: Gender;
}

/** The language that a name is read from when it is written into `to`. */
export function sourceOf(to: Language): Language {
  return to === 'zh' ? 'ug' : 'zh';
}

/** Whose conventions a name follows. */
export type Origin = 'uyghur' | 'chinese' | 'foreign';

export type Kind = 'person' | 'place';

/** What a caller knows about a name. */
export interface Hints {
  /** Restricts the search to one set of conventions, unless the name cannot be read by them. */
  readonly origin?: Origin;
  /** Chooses suitable characters for a given name. */
  readonly gender?: Gender;
  /** Restricts the search to personal names or to places. */
  readonly kind?: Kind;
}
