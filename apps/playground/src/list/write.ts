import type { Translation } from '@ug/nmt-core';
import { formatCsv } from '../../../../packages/cli/src/sheet/csv';
import {
  type Cell,
  extendedCells,
  RESULT_COLUMNS,
  RESULT_WIDTHS,
  resultCells,
  resultLabels,
} from '../../../../packages/cli/src/sheet/results';
import { widthOf } from '../../../../packages/cli/src/sheet/rows';
import { appendColumns } from '../../../../packages/cli/src/sheet/xlsx/append';
import { columnsIn, entriesOf, isPlain } from './read';
import type { Source } from './tables';

/** By name. */
export interface Answers {
  translations: ReadonlyMap<string, Translation>;
  corrections: ReadonlyMap<string, string>;
}

function cellsFor(name: string, { translations, corrections }: Answers): Cell[] {
  const cells = resultCells(translations.get(name)!);
  const translation = corrections.get(name)?.trim();
  if (translation === undefined) return cells;
  const changed: Record<string, Cell> = { translation, confidence: '', review: '', approved: translation && '✓' };
  return RESULT_COLUMNS.map((label, i) => changed[label] ?? cells[i]!);
}

/** The user's table in its own order and format, with the columns that `ugnlp translate` adds. */
export async function writeList(source: Source, column: number, answers: Answers): Promise<File> {
  const chosen = columnsIn(source)[column]!;
  const { sheet: table, header } = chosen;
  const added = new Map(entriesOf(chosen).map(({ row, name }) => [row, cellsFor(name, answers)]));
  if (header) added.set(header.number, resultLabels(header));
  const stem = `${'fileName' in source ? source.fileName.replace(/\.[^.]*$/, '') : 'names'}-translated`;
  const used = widthOf(table.rows);

  if ('book' in table.origin) {
    const addition = { rows: added, header: header?.number, source: chosen.column, used, widths: RESULT_WIDTHS };
    const bytes = await appendColumns(table.origin.book, table.origin.sheet, addition);
    const extension = table.origin.book.macroEnabled ? 'xlsm' : 'xlsx';
    return new File([bytes as Uint8Array<ArrayBuffer>], `${stem}.${extension}`);
  }
  const rows = table.rows.map((row) => extendedCells(row, used, added.get(row.number)));
  if (isPlain(source, table)) rows.unshift(['name', ...RESULT_COLUMNS]);
  const { separator } = table.origin;
  // Excel reads UTF-8 only after a byte order mark.
  return new File(['\uFEFF', formatCsv(rows, separator)], `${stem}.${separator === '\t' ? 'tsv' : 'csv'}`);
}
