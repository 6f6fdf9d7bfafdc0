import { cleanName } from '../clean';

/** A stretch of Chinese as the lexicon spells it, and where each of its UTF-16 units was typed. */
export interface Clause {
  text: string;
  starts: number[];
  ends: number[];
  /** The positions before which a space was typed. */
  spaced: Set<number>;
}

const ALPHANUMERIC = /[\p{sc=Latin}\d]/u;

/** By character, of which there are only so many. */
const cleaned = new Map<string, string>();

/** Does what `cleanName` does, a character at a time. `offset` is that of `typed` in its text. */
export function readClause(typed: string, offset: number): Clause {
  const clause: Clause = { text: '', starts: [], ends: [], spaced: new Set() };
  const add = (units: string, start: number, end: number): void => {
    clause.text += units;
    for (let i = 0; i < units.length; i++) {
      clause.starts.push(start);
      clause.ends.push(end);
    }
  };
  let [start, previous] = [offset, ''];
  for (const character of typed) {
    const end = start + character.length;
    const units = cleaned.get(character) ?? cleaned.set(character, cleanName(character, 'zh')).get(character)!;
    if (units !== '') {
      if (clause.spaced.has(clause.text.length) && ALPHANUMERIC.test(previous) && ALPHANUMERIC.test(units)) {
        add(' ', start - 1, start);
      }
      add(units, start, end);
      previous = units;
    } else if (/\p{Zs}/u.test(character)) clause.spaced.add(clause.text.length);
    else if (previous !== '' && /\p{Variation_Selector}/u.test(character)) clause.ends[clause.ends.length - 1] = end;
    start = end;
  }
  clause.text = clause.text.replace(/(?<=\p{sc=Han})\.(?=\p{sc=Han})/gu, '·');
  return clause;
}
