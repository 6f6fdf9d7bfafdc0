import { open, readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { csvOptions } from '../sheet/csv';
import { HEAD_ROWS, hasContent, headOf, labelKey, MAX_COLUMNS, type Row, type SheetHead } from '../sheet/rows';
import type { Workbook, Worksheet } from '../sheet/xlsx/workbook';
import { causeOf } from './report';
import { readText, readWholeText } from './text';

/** A text file, or one sheet of a workbook. */
export interface Table extends SheetHead {
  /** The file and sheet, for messages. */
  name: string;
  /** Goes through all the rows, in batches. A text file is read anew each time, and never held whole. */
  rows(): AsyncIterable<Row[]> | Iterable<Row[]>;
  origin: { separator: string } | { book: Workbook; sheet: Worksheet };
}

const ZIP = '504b0304';
/** Of Excel 97 files, and of any workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';
const BATCH = 512;

async function signatureOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  return buffer.toString('hex');
}

async function openWorkbook(path: string, title: string | undefined): Promise<Table[]> {
  const [{ Workbook }, { sheetReader }] = await Promise.all([
    import('../sheet/xlsx/workbook'),
    import('../sheet/xlsx/read'),
  ]);
  const book = new Workbook(await readFile(path));
  const named = book.sheets.filter((sheet) => (title === undefined ? !sheet.hidden : sheet.title === title));
  const sheet =
    book.sheets.find((other) => labelKey(other.title) === labelKey(title ?? '')) ?? book.sheets[Number(title) - 1];
  const chosen = named.length > 0 ? named : sheet ? [sheet] : [];
  if (chosen.length === 0) {
    const titles = book.sheets.map((other) => `"${other.title}"`).join(', ');
    throw new Error(title === undefined ? 'it has no visible sheet' : `it has no sheet "${title}", only ${titles}`);
  }
  const read = sheetReader(book);
  return chosen.map((sheet) => {
    const rows = read(sheet);
    return {
      name: `${path}, sheet "${sheet.title}"`,
      title: sheet.title,
      head: headOf(rows),
      origin: { book, sheet },
      *rows() {
        for (let start = 0; start < rows.length; start += BATCH) yield rows.slice(start, start + BATCH);
      },
    };
  });
}

function checkRow(path: string, { number, cells }: Row): void {
  if (cells.length > MAX_COLUMNS) throw new Error(`${path}, row ${number}: a row has at most ${MAX_COLUMNS} cells`);
  if (cells.some((cell) => cell.includes('\ufffd'))) {
    throw new Error(`${path}, row ${number}: the text is damaged, or is not in UTF-8, UTF-16 or GB18030`);
  }
}

async function openText(path: string, text: () => AsyncIterable<string> | Iterable<string>): Promise<Table> {
  let start = '';
  for await (const piece of text()) {
    start += piece;
    if (start.length >= 2 ** 14) break;
  }
  const options = csvOptions(start, path);

  async function* rows(): AsyncGenerator<Row[]> {
    const records = pipeline(text(), parse(options), () => {});
    let batch: Row[] = [];
    let number = 0;
    try {
      for await (const cells of records) {
        batch.push({ number: ++number, cells });
        checkRow(path, batch.at(-1)!);
        if (batch.length < BATCH) continue;
        yield batch;
        batch = [];
      }
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quotation mark is never closed' : error.message;
      throw new Error(`${path}, row ${Number(error.records) + 1}: ${cause}`);
    }
    if (batch.length > 0) yield batch;
  }

  const head: Row[] = [];
  for await (const batch of rows()) if (head.push(...batch.filter(hasContent)) >= HEAD_ROWS) break;
  return { name: path, head: headOf(head), rows, origin: { separator: options.delimiter } };
}

/** A CSV or TSV file, or the sheets of an XLSX file: the visible ones, or the one with this name or number. */
export async function openTables(path: string, sheet?: string): Promise<Table[]> {
  let seekable: boolean;
  try {
    seekable = (await stat(path)).isFile();
    const signature = seekable ? await signatureOf(path) : '';
    if (signature === ZIP) return await openWorkbook(path, sheet);
    if (signature === COMPOUND_FILE) {
      throw new Error('it is an old .xls workbook or has a password; save it as XLSX without one');
    }
    if (sheet !== undefined) throw new Error('it is no workbook, so it has no sheets to choose from');
  } catch (error) {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  }
  // A pipe gives its text only once.
  const piped = seekable ? undefined : [await readWholeText(path)];
  return [await openText(path, () => piped ?? readText(path))];
}

/** The rows of a table that are not empty. */
export async function filledRows(table: Table): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of table.rows()) rows.push(...batch.filter(hasContent));
  return rows;
}

/**
 * The rows of a CSV, TSV or XLSX file that are not empty, any title and header included. Of a workbook it reads `sheet`,
 * or else the only one with several columns.
 */
export async function readTable(path: string, sheet?: string): Promise<{ name: string; rows: Row[] }> {
  const tables = await openTables(path, sheet);
  const wide = tables.filter(({ head }) => head.some(({ cells }) => cells.length > 1));
  if (wide.length > 1)
    throw new Error(`${path} has several sheets: ${wide.map(({ title }) => `"${title}"`).join(', ')}`);
  const table = wide[0] ?? tables[0]!;
  return { name: table.name, rows: await filledRows(table) };
}
