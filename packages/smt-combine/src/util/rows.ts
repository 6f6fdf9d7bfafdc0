import { List } from './list';

/** Many short lists of integers in one array: row i runs from `starts[i]` to `starts[i + 1]`. */
export interface Rows {
  values: Int32Array;
  starts: Int32Array;
}

export const rowCount = (rows: Rows): number => rows.starts.length - 1;
export const rowAt = ({ values, starts }: Rows, i: number): Int32Array => values.subarray(starts[i], starts[i + 1]);

export class RowsBuilder {
  private readonly values = new List(Int32Array);
  private readonly starts = new List(Int32Array);

  constructor() {
    this.starts.push(0);
  }

  add(row: ArrayLike<number>): void {
    const start = this.values.extend(row.length);
    this.values.data.set(row, start);
    this.starts.push(this.values.length);
  }

  finish(): Rows {
    return { values: this.values.view(), starts: this.starts.view() };
  }
}
