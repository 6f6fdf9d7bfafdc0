import { unguarded } from '../../../../packages/cli/src/sheet/csv';
import { describeColumn, type NameColumn, nameColumns, rowsBelow } from '../../../../packages/cli/src/sheet/layout';
import type { WholeTable } from '../../../../packages/cli/src/sheet/origin';
import { FINGERPRINT } from '../../../../packages/cli/src/sheet/results';
import { reviewReader } from '../../../../packages/cli/src/sheet/review';
import { isFilled, widthOf } from '../../../../packages/cli/src/sheet/rows';
import { type Source, tablesOf } from './tables';

export interface Entry {
  /** As a spreadsheet shows it, from 1. */
  row: number;
  name: string;
}

export interface List {
  /** A description of each column that holds text. */
  columns: string[];
  /** Which of them the entries are from. */
  column: number;
  entries: Entry[];
  /** In a table that this page or the command wrote, the names that the user corrected or ticked. */
  reviewed: [name: string, translation: string][];
}

const MAX_NAMES = 200_000;
const NAME_LABEL = /名|name|نام|ئىس/i;

/** Each pasted line is a name, even one that looks like a header. */
export const isPlain = (source: Source, table: WholeTable): boolean => 'text' in source && widthOf(table.rows) === 1;

/** The columns with text, those likeliest to hold the names first. */
export function columnsIn(source: Source): NameColumn<WholeTable>[] {
  const tables = tablesOf(source);
  if (tables[0] && isPlain(source, tables[0])) return [{ sheet: tables[0], header: undefined, column: 0 }];
  const likely = nameColumns(tables);
  const rank = ({ sheet, header, column }: NameColumn): number =>
    2 * Number(likely.some((other) => other.sheet === sheet && other.column === column)) +
    Number(NAME_LABEL.test(header?.cells[column] ?? ''));
  return nameColumns(tables, 'und').sort((a, b) => rank(b) - rank(a));
}

export function entriesOf({ sheet, header, column }: NameColumn<WholeTable>): Entry[] {
  return rowsBelow(sheet.rows, header)
    .filter(({ cells }) => isFilled(cells[column]))
    .map(({ number, cells }) => ({ row: number, name: unguarded(cells[column]!).trim() }));
}

function reviewedIn({ head, rows }: WholeTable): List['reviewed'] {
  const reviewsOf = head.some(({ cells }) => cells.some((cell) => FINGERPRINT.test(cell))) && reviewReader(head);
  return reviewsOf ? rows.flatMap(reviewsOf).map(({ source, translation }) => [source, translation]) : [];
}

/** @throws Error that names the cause, if there are no names or too many. */
export function readList(source: Source, column: number): List {
  const columns = columnsIn(source);
  const chosen = columns[column];
  const entries = chosen ? entriesOf(chosen) : [];
  if (!chosen || entries.length === 0) throw new Error('it has no names');
  if (entries.length > MAX_NAMES) throw new Error(`the page takes ${MAX_NAMES} names; ugnlp translate takes more`);
  return {
    columns: columns.map((each) => `${each.sheet.title ?? ''} ${describeColumn(each)}`.trim()),
    column,
    entries,
    reviewed: reviewedIn(chosen.sheet),
  };
}
