import { append, hash } from './tables.js';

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
  /** By bucket, whether its rows are in `rows`. */
  private readonly isRead: Uint8Array;
  private unread: number;
  private readonly rows = new Map<string, string[]>();

  constructor(
    private readonly table: string,
    private readonly keyOf: KeyOf,
    private readonly packed = packIndex(table, keyOf),
  ) {
    this.digits = digitsFor(table);
    this.size = this.numberAt(0);
    this.isRead = new Uint8Array(this.size);
    this.unread = this.size;
  }

  /** The rows with a key, in the table's order, or undefined if there are none. */
  get(key: string): readonly string[] | undefined {
    const rows = this.rows.get(key);
    if (rows || this.unread === 0) return rows;
    const bucket = bucketOf(key, this.size);
    if (this.isRead[bucket]) return undefined;
    this.read(bucket);
    return this.rows.get(key);
  }

  private read(bucket: number): void {
    const { table } = this;
    for (let at = this.numberAt(bucket + 1), last = this.numberAt(bucket + 2); at < last; at++) {
      const start = this.numberAt(at);
      const end = table.indexOf('\n', start);
      const row = table.slice(start, end < 0 ? undefined : end);
      append(this.rows, this.keyOf(row)!, row);
    }
    this.isRead[bucket] = 1;
    this.unread--;
  }

  private numberAt(index: number): number {
    return Number.parseInt(this.packed.slice(index * this.digits, (index + 1) * this.digits), RADIX);
  }
}
