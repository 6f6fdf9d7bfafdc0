import type { Row, SheetHead } from './rows';
import type { Workbook, Worksheet } from './xlsx/workbook';

/** What it takes to write a table back in its own format. */
export type Origin = { separator: string } | { book: Workbook; sheet: Worksheet };

/** A text, or one sheet of a workbook, held in memory. */
export interface WholeTable extends SheetHead {
  rows: Row[];
  origin: Origin;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Of Excel 97 files, and of any workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** Tells a workbook from text by a file's first four bytes. @throws Error for a workbook that we cannot open. */
export function isWorkbook(start: Uint8Array): boolean {
  const startsWith = (signature: number[]): boolean => signature.every((byte, i) => start[i] === byte);
  if (startsWith(COMPOUND_FILE)) {
    throw new Error('it is an old .xls workbook or has a password; save it as XLSX without one');
  }
  return startsWith(ZIP);
}
