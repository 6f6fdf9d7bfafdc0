import { open, readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { parse } from 'csv-parse';
import { csvFailure, csvOptions, csvRow } from '../sheet/csv';
import { isWorkbook, type Origin } from '../sheet/origin';
import { HEAD_ROWS, hasContent, headOf, type Row, type SheetHead } from '../sheet/rows';
import { causeOf } from './report';
import { readText, readWhole } from './text';

/** A text file, or one sheet of a workbook. */
export interface Table extends SheetHead {
  /** The file and sheet, for messages. */
  name: string;
  /** Goes through all the rows, in batches. A text file is read anew each time, and never held whole. */
  rows(): AsyncIterable<Row[]> | Iterable<Row[]>;
  origin: Origin;
}

const BATCH = 512;

async function startOf(path: string): Promise<Uint8Array> {
  await using file = await open(path);
  return (await file.read(Buffer.alloc(4), 0, 4, 0)).buffer;
}

async function openWorkbook(path: string, title: string | undefined): Promise<Table[]> {
  const [{ workbookTables }, { checkSize }] = await Promise.all([
    import('../sheet/xlsx/tables'),
    import('../sheet/xlsx/workbook'),
  ]);
  checkSize((await stat(path)).size);
  return workbookTables(await readFile(path), title).map(({ rows, ...table }) => ({
    ...table,
    name: `${path}, sheet "${table.title}"`,
    *rows() {
      for (let start = 0; start < rows.length; start += BATCH) yield rows.slice(start, start + BATCH);
    },
  }));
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
        batch.push(csvRow(cells, number++));
        if (batch.length < BATCH) continue;
        yield batch;
        batch = [];
      }
    } catch (error) {
      throw csvFailure(error, `${path}, `);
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
    if (seekable && isWorkbook(await startOf(path))) return await openWorkbook(path, sheet);
    if (sheet !== undefined) throw new Error('it is no workbook, so it has no sheets to choose from');
  } catch (error) {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  }
  // A pipe gives its text only once.
  const piped = seekable ? undefined : [await readWhole(path, String)];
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
