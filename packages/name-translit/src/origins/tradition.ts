import type { Candidate, Gender, Kind, Language, Origin } from '../types.js';

/** What a tradition is told about a name. A gender of `'any'` asks it to do without one rather than guess. */
export interface Context {
  readonly gender?: Gender | 'any';
  readonly kind?: Kind;
}

/** What one tradition makes of a name. */
export interface Account {
  /** The log probability that one of the tradition's names is written this way. */
  readonly likelihood: number;
  /** Whether each of its words is remembered as it is. */
  readonly listed?: boolean;
  /** Spellings in the other language, likeliest first, given that the name belongs to the tradition. */
  spell(limit: number): Candidate[];
}

/** One set of naming conventions, such as those of Uyghur given names or of Chinese places. */
export interface Tradition {
  readonly origin: Origin;
  /** Left out if it covers both kinds. */
  readonly kind?: Kind;
  /** Its share of all names. */
  readonly prior: number;
  /** Nothing if the prepared name cannot belong to it. */
  read(name: string, to: Language, context: Context): Account | undefined;
}
