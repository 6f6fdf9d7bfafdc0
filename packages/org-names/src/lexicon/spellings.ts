import type { Language } from '../types';
import { consonantOf } from '../uyghur/spelling';
import type { TermTable } from './terms';

const [TAB, BAR] = ['\t'.charCodeAt(0), '|'.charCodeAt(0)];
const RADIX = 36;
/** The character that stands for a count of 0. Those after it stand for the rest. */
const ZERO = '0'.charCodeAt(0);

/** What a UTF-16 unit is looked up by; 0 for one to pass over. */
const SYMBOLS: Readonly<Record<Language, (code: number) => number>> = { zh: (code) => code, ug: consonantOf };

const digitsFor = ({ text }: TermTable): number => text.length.toString(RADIX).length;

/** The symbols of the spelling that starts at an offset, each as one character. */
function keyAt(text: string, start: number, language: Language): string {
  const symbolOf = SYMBOLS[language];
  let key = '';
  for (let at = start, code = text.charCodeAt(at); code !== TAB && code !== BAR; code = text.charCodeAt(++at)) {
    const symbol = symbolOf(code);
    if (symbol > 0) key += String.fromCharCode(symbol);
  }
  return key;
}

/**
 * Sorts a table's spellings in one language by their symbols. The result is text, so that the build can store it: for
 * each spelling the number of symbols that it shares with the one before, and then for each its offset in the table.
 */
export function orderOf(table: TermTable, language: Language): string {
  const sorted = table
    .spellings(language)
    .map((start) => ({ start, key: keyAt(table.text, start, language) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  const counts = sorted.map(({ key }, i) => {
    const before = sorted[i - 1]?.key ?? '';
    let shared = 0;
    while (shared < key.length && key[shared] === before[shared]) shared++;
    return String.fromCharCode(ZERO + shared);
  });
  const digits = digitsFor(table);
  return counts.join('') + sorted.map(({ start }) => start.toString(RADIX).padStart(digits, '0')).join('');
}

/** A table's spellings in one language, numbered in sorted order. */
export class Spellings {
  readonly length: number;
  readonly #digits: number;

  constructor(
    private readonly table: TermTable,
    private readonly language: Language,
    private readonly order = orderOf(table, language),
  ) {
    this.#digits = digitsFor(table);
    this.length = order.length / (1 + this.#digits);
  }

  /** Where one starts in the table. */
  offset(index: number): number {
    const at = this.length + index * this.#digits;
    return Number.parseInt(this.order.slice(at, at + this.#digits), RADIX);
  }

  /** Its symbol after the first `depth`, or 0 if it has no more. */
  symbol(index: number, depth: number): number {
    const { text } = this.table;
    const symbolOf = SYMBOLS[this.language];
    for (let at = this.offset(index), left = depth; ; at++) {
      const code = text.charCodeAt(at);
      if (code === TAB || code === BAR) return 0;
      const symbol = symbolOf(code);
      if (symbol > 0 && left-- === 0) return symbol;
    }
  }

  /** The first of those after `index` and before `end` that parts from it after `depth` symbols, or else `end`. */
  nextParting(index: number, end: number, depth: number): number {
    const found = this.order.slice(index + 1, end).indexOf(String.fromCharCode(ZERO + depth));
    return found < 0 ? end : index + 1 + found;
  }
}
