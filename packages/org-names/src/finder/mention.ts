import type { Case } from '@ug/uyghur-syllabify';
import type { Language } from '../types';

/** An organisation's name in running text. */
export interface Mention {
  /** The name as typed, with its case suffix if it has one: the slice of the text from `start` to `end`. */
  text: string;
  /** Offsets in UTF-16 code units, as `slice` takes them. */
  start: number;
  end: number;
  /** The name alone, ready to translate: simplified Chinese, or Uyghur in Arabic script and in the nominative. */
  name: string;
  language: Language;
  /** For Uyghur, the case that the sentence puts the name in. */
  case?: Case;
}

/** The UTF-16 units that are searched at once, and how many of them the next window reads again. */
const WINDOW = 4096;
const OVERLAP = 1024;

/**
 * Searches each clause of a text, a long one in windows so that memory is bounded.
 * @param pattern A class of the characters that a clause is made of.
 * @param search Gives the names between two offsets.
 */
export function searchClauses(
  text: string,
  pattern: RegExp,
  search: (start: number, end: number) => Mention[],
): Mention[] {
  const mentions: Mention[] = [];
  const clauses = new RegExp(`${pattern.source}{1,${WINDOW}}`, 'gu');
  for (let clause = clauses.exec(text); clause; clause = clauses.exec(text)) {
    const end = clauses.lastIndex;
    const settled = clause[0].length < WINDOW ? end : end - OVERLAP;
    mentions.push(...search(clause.index, end).filter(({ start }) => start < settled));
    clauses.lastIndex = Math.max(settled, mentions.at(-1)?.end ?? 0);
  }
  return mentions;
}
