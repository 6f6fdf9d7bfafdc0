import type { Language, TermClass } from '../types';

/** A row of the lexicon or gazetteer. Alternatives are in order of preference. */
export interface Term {
  zh: readonly string[];
  /** A trailing `+` marks a dictionary form that takes the possessive. */
  ug: readonly string[];
  class: TermClass;
}

const COMMENT = '#'.charCodeAt(0);

/** Rows in the lexicon's format. They stay text until they are wanted: most runs need a few dozen of 20,000. */
export class TermTable {
  constructor(
    readonly text: string,
    private readonly hasComments = true,
  ) {}

  /** Where each alternative in one language starts. */
  spellings(language: Language): number[] {
    const { text } = this;
    const starts: number[] = [];
    let bar = text.indexOf('|');
    for (let row = 0, end = text.indexOf('\n'); end >= 0; row = end + 1, end = text.indexOf('\n', row)) {
      const tab = text.indexOf('\t', row);
      if (tab < 0 || tab > end || (this.hasComments && text.charCodeAt(row) === COMMENT)) continue;
      const start = language === 'zh' ? row : tab + 1;
      const stop = language === 'zh' ? tab : end;
      starts.push(start);
      for (; bar >= 0 && bar < stop; bar = text.indexOf('|', bar + 1)) if (bar > start) starts.push(bar + 1);
    }
    return starts;
  }

  /** The row around an offset, and which alternative of its column stands there. A test checks the tables' form. */
  at(offset: number): { term: Term; rank: number } {
    const { text } = this;
    const row = text.lastIndexOf('\n', offset) + 1;
    const [zh = '', ug = '', termClass] = text.slice(row, text.indexOf('\n', offset)).trimEnd().split('\t');
    const column = offset > row + zh.length ? row + zh.length : row;
    return {
      term: { zh: zh.split('|'), ug: ug.split('|'), class: termClass as TermClass },
      rank: text.slice(column, offset).split('|').length - 1,
    };
  }

  rows(): Term[] {
    return this.spellings('zh').flatMap((start) => (this.text[start - 1] === '|' ? [] : this.at(start).term));
  }
}
