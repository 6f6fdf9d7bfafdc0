// Nothing in this folder imports from Node, so a browser can use it too.

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  /** From column A, as text. Rows differ in length. */
  cells: string[];
}

/** The top of a sheet, which is enough to tell its layout. */
export interface SheetHead {
  /** A workbook's name for it. A text file has none. */
  title?: string;
  /** Its first `HEAD_ROWS` rows that are not empty. */
  head: Row[];
}

export const HEAD_ROWS = 1000;
/** Excel's limits. */
export const MAX_COLUMNS = 2 ** 14;
export const MAX_ROWS = 2 ** 20;

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && /[^\s\p{Cf}]/u.test(cell);

export const hasContent = (row: Row): boolean => row.cells.some(isFilled);

export const headOf = (rows: readonly Row[]): Row[] => rows.values().filter(hasContent).take(HEAD_ROWS).toArray();

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, row) => Math.max(most, row.cells.length), 0);

/** A for 0, and AA for 26. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function columnIndex(letters: string): number {
  return [...letters.toUpperCase()].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** What two labels must share to be the same: not letter case, character width or spacing. */
export const labelKey = (label: string): string =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_-]/gu, '');
