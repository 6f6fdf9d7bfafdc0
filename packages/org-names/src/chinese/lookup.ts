import { formsOf } from '../grammar/forms';
import type { RowSource } from '../lexicon/terms';
import type { Piece, TermClass } from '../types';

interface Entry {
  ug: string;
  class: TermClass;
  /** The next row with the same Chinese. */
  next: Entry | undefined;
}

/** The lexicon by its Chinese. A term is inflected when a name first has it. */
export class ChineseIndex {
  readonly #entries = new Map<string, Entry>();
  readonly #pieces = new Map<string, Piece[]>();
  /** The length of the longest term that starts with each character. */
  readonly #longest = new Map<number, number>();

  constructor(
    rows: RowSource,
    private readonly own = false,
  ) {
    rows((alternatives, ug, termClass) => {
      for (const zh of alternatives.split('|')) {
        this.#entries.set(zh, { ug, class: termClass, next: this.#entries.get(zh) });
        const first = zh.charCodeAt(0);
        if (zh.length > (this.#longest.get(first) ?? 0)) this.#longest.set(first, zh.length);
      }
    });
  }

  /** The pieces whose Chinese stands in `text` at `start`. */
  at(text: string, start: number): Piece[] {
    const limit = Math.min(text.length, start + (this.#longest.get(text.charCodeAt(start)) ?? 0));
    const found: Piece[] = [];
    for (let end = start + 1; end <= limit; end++) {
      const zh = text.slice(start, end);
      if (this.#entries.has(zh)) found.push(...this.#piecesOf(zh));
    }
    return found;
  }

  #piecesOf(zh: string): Piece[] {
    let pieces = this.#pieces.get(zh);
    if (pieces) return pieces;
    const rows: Entry[] = [];
    for (let entry = this.#entries.get(zh); entry; entry = entry.next) rows.unshift(entry);
    pieces = rows.flatMap((row) => row.ug.split('|').flatMap((ug, rank) => formsOf(zh, ug, row.class, rank, this.own)));
    this.#pieces.set(zh, pieces);
    return pieces;
  }
}
