import { formsOf } from '../grammar/forms';
import type { Term, TermTable } from '../lexicon/terms';
import type { Piece } from '../types';

/** The terms that start with one character. */
interface Bucket {
  terms: Map<string, Term[]>;
  longest: number;
}

/** The lexicon by its Chinese. A term is parsed and inflected when a name first has it. */
export class ChineseIndex {
  /** By first character: where its rows start. */
  readonly #rows = new Map<number, number[]>();
  readonly #buckets = new Map<number, Bucket>();
  readonly #pieces = new Map<string, Piece[]>();

  constructor(
    private readonly table: TermTable,
    private readonly own = false,
  ) {
    table.forEachSpelling('zh', (start, row) => {
      const first = table.text.charCodeAt(start);
      const rows = this.#rows.get(first);
      if (!rows) this.#rows.set(first, [row]);
      else if (rows.at(-1) !== row) rows.push(row);
    });
  }

  /** The pieces whose Chinese stands in `text` at `start`. */
  at(text: string, start: number): Piece[] {
    const { terms, longest } = this.#bucketOf(text.charCodeAt(start));
    const found: Piece[] = [];
    for (let end = start + 1; end <= Math.min(text.length, start + longest); end++) {
      const zh = text.slice(start, end);
      const rows = terms.get(zh);
      if (rows) found.push(...this.#piecesOf(zh, rows));
    }
    return found;
  }

  #bucketOf(first: number): Bucket {
    let bucket = this.#buckets.get(first);
    if (bucket) return bucket;
    bucket = { terms: new Map(), longest: 0 };
    for (const row of this.#rows.get(first) ?? []) {
      const term = this.table.rowAt(row);
      for (const zh of term.zh.filter((spelling) => spelling.charCodeAt(0) === first)) {
        bucket.terms.set(zh, [...(bucket.terms.get(zh) ?? []), term]);
        bucket.longest = Math.max(bucket.longest, zh.length);
      }
    }
    this.#buckets.set(first, bucket);
    return bucket;
  }

  #piecesOf(zh: string, rows: readonly Term[]): Piece[] {
    let pieces = this.#pieces.get(zh);
    if (pieces) return pieces;
    pieces = rows.flatMap((row) => row.ug.flatMap((ug, rank) => formsOf(zh, ug, row.class, rank, this.own)));
    this.#pieces.set(zh, pieces);
    return pieces;
  }
}
