import type { TermClass } from '../types';
import { TABLES } from './tables';

/** A row of the lexicon or gazetteer. Alternatives are in order of preference. */
export interface Term {
  zh: readonly string[];
  /** A trailing `+` marks a dictionary form that takes the possessive. */
  ug: readonly string[];
  class: TermClass;
}

/** Calls `visit` with each shipped row's three columns, unsplit. A test checks the tables' form. */
export function forEachRow(visit: (zh: string, ug: string, termClass: TermClass) => void): void {
  for (const table of TABLES) {
    for (const line of table.split('\n')) {
      const first = line.indexOf('\t');
      const second = line.lastIndexOf('\t');
      if (first < 0 || line.startsWith('#')) continue;
      visit(line.slice(0, first), line.slice(first + 1, second), line.slice(second + 1).trimEnd() as TermClass);
    }
  }
}

/** Every row of the shipped lexicon and gazetteer. */
export function terms(): Term[] {
  const rows: Term[] = [];
  forEachRow((zh, ug, termClass) => rows.push({ zh: zh.split('|'), ug: ug.split('|'), class: termClass }));
  return rows;
}

export type RowSource = typeof forEachRow;
