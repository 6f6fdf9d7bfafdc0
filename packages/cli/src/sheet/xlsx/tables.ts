import type { WholeTable } from '../origin';
import { headOf, labelKey } from '../rows';
import { sheetReader } from './read';
import { Workbook, type Worksheet } from './workbook';

function chosenSheets({ sheets }: Workbook, title: string | undefined): Worksheet[] {
  if (title === undefined) {
    const visible = sheets.filter(({ hidden }) => !hidden);
    if (visible.length === 0) throw new Error('it has no visible sheet');
    return visible;
  }
  const sheet =
    sheets.find((other) => other.title === title) ??
    sheets.find((other) => labelKey(other.title) === labelKey(title)) ??
    sheets[Number(title) - 1];
  if (sheet) return [sheet];
  throw new Error(`it has no sheet "${title}", only ${sheets.map((other) => `"${other.title}"`).join(', ')}`);
}

/** The visible sheets of an XLSX file, or the one with this name or number. */
export function workbookTables(bytes: Uint8Array, title?: string): WholeTable[] {
  const book = new Workbook(bytes);
  const sheets = chosenSheets(book, title);
  const read = sheetReader(book);
  return sheets.map((sheet) => {
    const rows = read(sheet);
    return { title: sheet.title, head: headOf(rows), rows, origin: { book, sheet } };
  });
}
