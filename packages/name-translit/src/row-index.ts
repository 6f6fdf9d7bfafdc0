import { hash } from './tables.js';

const RADIX = 36;

/** A row's key, or undefined to leave the row out. */
export type KeyOf = (row: string) => string | undefined;

export function cellOf(row: string, column: 0 | 1): string {
  const start = column === 0 ? 0 : row.indexOf('\t') + 1;
  return row.slice(start, row.indexOf('\t', start));
}

export const firstCell: KeyOf = (row) => cellOf(row, 0);

const digitsFor = (table: string): number => (2 * table.length + 2).toString(RADIX).length;
const bucketOf = (key: string, buckets: number): number => (hash(key) >>> 1) % buckets;

/**
 * A hash table of a table's rows, with a bucket for each key. It is text, so that the build can store it, and holds
 * numbers of one width: the count of buckets, where each starts and the last ends, and their rows' offsets.
 */
export function packIndex(table: string, keyOf: KeyOf): string {
  const rows: { key: string; offset: number }[] = [];
  let offset = 0;
  for (const row of table.split('\n')) {
    const key = row === '' ? undefined : keyOf(row);
    if (key !== undefined) rows.push({ key, offset });
    offset += row.length + 1;
  }
  const size = new Set(rows.map(({ key }) => key)).size;
  const buckets = Array.from({ length: size }, (): number[] => []);
  for (const row of rows) buckets[bucketOf(row.key, size)]!.push(row.offset);
  const starts = [size + 2];
  for (const bucket of buckets) starts.push(starts.at(-1)! + bucket.length);
  const digits = digitsFor(table);
  return [size, ...starts, ...buckets.flat()].map((number) => number.toString(RADIX).padStart(digits, '0')).join('');
}

/** The rows of a table by a key. It reads only those that are asked for: a name needs a few of thousands. */
export class RowIndex {
  /** The number of keys. */
  readonly size: number;
  private readonly digits: number;
  private readonly found = new Map<string, readonly string[]>();

  constructor(
    private readonly table: string,
    private readonly keyOf: KeyOf,
    private readonly packed = packIndex(table, keyOf),
  ) {
    this.digits = digitsFor(table);
    this.size = this.numberAt(0);
  }

  /** The rows with a key, in the table's order, or undefined if there are none. */
  get(key: string): readonly string[] | undefined {
    return this.found.get(key) ?? (this.size > 0 ? this.find(key) : undefined);
  }

  private find(key: string): string[] | undefined {
    const { table, keyOf } = this;
    const bucket = bucketOf(key, this.size);
    const rows: string[] = [];
    for (let at = this.numberAt(bucket + 1), last = this.numberAt(bucket + 2); at < last; at++) {
      const start = this.numberAt(at);
      const end = table.indexOf('\n', start);
      const row = table.slice(start, end < 0 ? undefined : end);
      if (keyOf(row) === key) rows.push(row);
    }
    if (rows.length === 0) return undefined;
    // The caller's key may be a slice that keeps a long text alive.
    this.found.set(keyOf(rows[0]!)!, rows);
    return rows;
  }

  private numberAt(index: number): number {
    return Number.parseInt(this.packed.slice(index * this.digits, (index + 1) * this.digits), RADIX);
  }
}
