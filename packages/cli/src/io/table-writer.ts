import { extname } from 'node:path';
import { formatCsv, usualSeparator } from '../sheet/csv';
import type { NameColumn } from '../sheet/layout';
import { type Cell, extendedCells, RESULT_WIDTHS } from '../sheet/results';
import { MAX_ROWS, type Row } from '../sheet/rows';
import { causeOf } from './report';
import type { Write } from './stream-output';
import type { Table } from './table';

/** A row of the input, and the cells to add to it, if any. */
export interface ExtendedRow extends Row {
  added: readonly Cell[] | undefined;
}

/** The size of the input. */
export interface Extent {
  width: number;
  height: number;
}

export type TableWriter = (batches: AsyncIterable<ExtendedRow[]>, write: Write) => Promise<void>;

/** The output's rows, with the empty ones that a workbook leaves out. */
async function* wholeRows(batches: AsyncIterable<ExtendedRow[]>, width: number): AsyncGenerator<Cell[][]> {
  let next = 1;
  for await (const batch of batches) {
    const rows: Cell[][] = [];
    for (const row of batch) {
      for (; next < row.number; next++) rows.push([]);
      rows.push(extendedCells(row, width, row.added));
      next++;
    }
    yield rows;
  }
}

function textWriter({ origin }: Table, { width }: Extent, path: string | undefined): TableWriter {
  const own = 'separator' in origin ? origin.separator : undefined;
  const extension = extname(path ?? '').toLowerCase();
  const fits = extension === '.csv' ? own !== '\t' : extension !== '.tsv';
  const separator = (fits ? own : undefined) ?? usualSeparator(extension);
  return async (batches, write) => {
    // Without this mark Excel misreads UTF-8. It does not open .tsv files, and programs that do may trip over the mark.
    if (extension === '.csv' || extension === '.txt') await write('\ufeff');
    for await (const rows of wholeRows(batches, width)) await write(formatCsv(rows, separator));
  };
}

/** Chooses the format by the output's name. @throws Error at once, if the table cannot be written that way. */
export function tableWriter(
  { sheet: table, header, column }: NameColumn<Table>,
  extent: Extent,
  path: string | undefined,
): TableWriter {
  const cannotWrite = (cause: unknown): never => {
    throw new Error(`cannot write ${path}: ${causeOf(cause)}`);
  };
  const extension = extname(path ?? '').toLowerCase();
  if (['.xls', '.xlsb', '.ods', '.et'].includes(extension)) cannotWrite('the formats are .xlsx, .csv and .tsv');
  if (extension !== '.xlsx' && extension !== '.xlsm') return textWriter(table, extent, path);

  const { origin } = table;
  const needed = 'book' in origin && origin.book.macroEnabled ? '.xlsm' : '.xlsx';
  if (extension !== needed) cannotWrite(`Excel will open this workbook only if its name ends in ${needed}`);
  if ('book' in origin) {
    return async (batches, write) => {
      const rows = new Map<number, readonly Cell[]>();
      for await (const batch of batches) for (const { number, added } of batch) if (added) rows.set(number, added);
      const { appendColumns } = await import('../sheet/xlsx/append');
      const addition = { rows, header: header?.number, source: column, used: extent.width, widths: RESULT_WIDTHS };
      await write(await appendColumns(origin.book, origin.sheet, addition).catch(cannotWrite));
    };
  }
  if (extent.height > MAX_ROWS) cannotWrite(`a workbook has at most ${MAX_ROWS} rows; write CSV`);
  return async (batches, write) => {
    const rows: Cell[][] = [];
    for await (const batch of wholeRows(batches, extent.width)) rows.push(...batch);
    const { createWorkbook } = await import('../sheet/xlsx/create');
    await write(await createWorkbook(rows).catch(cannotWrite));
  };
}
