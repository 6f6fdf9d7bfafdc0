import type { TermClass } from '../types';
import { TABLES } from './tables';

/** A row of the lexicon or gazetteer. Alternatives are in order of preference. */
export interface Term {
  zh: readonly string[];
  /** A trailing `+` marks a dictionary form that takes the possessive. */
  ug: readonly string[];
  class: TermClass;
}

/** Every row of the shipped lexicon and gazetteer. */
export function terms(): Term[] {
  return shippedTable().rows();
}

const COMMENT = '#'.charCodeAt(0);

/** Rows in the lexicon's format. They stay text until they are wanted: most runs need a few dozen of 20,000. */
export class TermTable {
  constructor(
    readonly text: string,
    private readonly hasComments = true,
  ) {}

  /** Calls `visit` with where each alternative in one language starts, and where its row does. */
  forEachSpelling(language: 'zh' | 'ug', visit: (start: number, row: number) => void): void {
    const { text } = this;
    let bar = text.indexOf('|');
    for (let row = 0, end = text.indexOf('\n'); end >= 0; row = end + 1, end = text.indexOf('\n', row)) {
      const tab = text.indexOf('\t', row);
      if (tab < 0 || tab > end || (this.hasComments && text.charCodeAt(row) === COMMENT)) continue;
      const start = language === 'zh' ? row : tab + 1;
      const stop = language === 'zh' ? tab : end;
      visit(start, row);
      for (; bar >= 0 && bar < stop; bar = text.indexOf('|', bar + 1)) if (bar > start) visit(bar + 1, row);
    }
  }

  /** The row that starts at this offset. A test checks the shipped tables' form. */
  rowAt(row: number): Term {
    const [zh = '', ug = '', termClass] = this.text.slice(row, this.text.indexOf('\n', row)).trimEnd().split('\t');
    return { zh: zh.split('|'), ug: ug.split('|'), class: termClass as TermClass };
  }

  rows(): Term[] {
    const rows: Term[] = [];
    this.forEachSpelling('zh', (start, row) => start === row && rows.push(this.rowAt(row)));
    return rows;
  }
}

let shipped: TermTable | undefined;

export function shippedTable(): TermTable {
  shipped ??= new TermTable(TABLES.map((table) => `${table()}\n`).join(''));
  return shipped;
}
