export type Language = 'zh' | 'ug';

/** The classes that a row of the lexicon may have; docs/lexicon.md explains them. */
export const TERM_CLASSES = [
  'head',
  'body',
  'field',
  'action',
  'modifier',
  'brand',
  'person',
  'place',
  'county',
  'area',
  'level',
  'township',
  'locality',
  'party',
  'and',
  'attached',
  'stationed',
  'against',
  'numbered',
  'counter',
  'ordinal',
] as const;

export type TermClass = (typeof TERM_CLASSES)[number];

/**
 * A lexicon class, or: `sound`, Chinese spelled by its sound; `foreign`, a name that Chinese transcribes; `literal`,
 * Latin text or a number; `open` and `close`, brackets and quotes; `unknown`, text copied for want of a reading.
 */
export type PartClass = TermClass | 'sound' | 'foreign' | 'literal' | 'open' | 'close' | 'unknown';

/** A stretch of a name and its translation. */
export interface Part {
  zh: string;
  ug: string;
  class: PartClass;
  /** Whether it is from the user's glossary. */
  own: boolean;
}

export interface Candidate {
  text: string;
  /** The grammar's cost, negated: higher is better. It compares candidates for one name only. */
  score: number;
  parts: Part[];
}
