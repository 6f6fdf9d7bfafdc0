import { parse } from 'csv-parse/browser/esm/sync';
import { detect } from 'jschardet';
import { csvOptions } from '../../../../packages/cli/src/sheet/csv';
import { headOf, type Row, type SheetHead } from '../../../../packages/cli/src/sheet/rows';
import { sheetReader } from '../../../../packages/cli/src/sheet/xlsx/read';
import { Workbook, type Worksheet } from '../../../../packages/cli/src/sheet/xlsx/workbook';

/** Pasted text, or a file. */
export type Source = { text: string } | { fileName: string; bytes: Uint8Array };

/** A text, or one sheet of a workbook. */
export interface Table extends SheetHead {
  rows: Row[];
  origin: { separator: string } | { book: Workbook; sheet: Worksheet };
}

const ENCODINGS = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'GB18030'];
const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Of Excel 97 files, and of any workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

function textTable(records: string[][], separator: string): Table {
  const rows = records.map((cells, index) => ({ number: index + 1, cells }));
  return { head: headOf(rows), rows, origin: { separator } };
}

function decode(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  try {
    return new TextDecoder(encoding?.replace(/-SIG$/i, '') ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('the text is damaged, or is not in UTF-8, UTF-16 or GB18030');
  }
}

export function tablesOf(source: Source): Table[] {
  if ('text' in source) {
    // Cells copied from a spreadsheet have tabs between them. Otherwise commas and quotes belong to the names.
    const { text } = source;
    const options = { ...csvOptions('', ''), quote: text.includes('\t') && '"' };
    return [textTable(parse(text, options), ',')];
  }
  const { bytes, fileName } = source;
  const startsWith = (signature: number[]): boolean => signature.every((byte, i) => bytes[i] === byte);
  if (startsWith(COMPOUND_FILE)) {
    throw new Error('it is an old .xls workbook or has a password; save it as XLSX without one');
  }
  if (!startsWith(ZIP)) {
    const text = decode(bytes);
    const options = csvOptions(text, fileName);
    return [textTable(parse(text, options), options.delimiter)];
  }
  const book = new Workbook(bytes);
  const read = sheetReader(book);
  return book.sheets
    .filter(({ hidden }) => !hidden)
    .map((sheet) => {
      const rows = read(sheet);
      return { title: sheet.title, head: headOf(rows), rows, origin: { book, sheet } };
    });
}
