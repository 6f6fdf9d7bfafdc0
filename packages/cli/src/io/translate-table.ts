import { stat } from 'node:fs/promises';
import type { GlossaryEntry } from '@ug/nmt-core';
import { SingleBar } from 'cli-progress';
import { inOrder } from '../scale/order';
import type { Runner } from '../scale/runner';
import { unguarded } from '../sheet/csv';
import { findColumn, type NameColumn } from '../sheet/layout';
import { type Cell, REVIEW, resultLabels } from '../sheet/results';
import { isFilled, type Row, widthOf } from '../sheet/rows';
import { holdsReviews } from './glossary';
import { printText } from './lines';
import { blaming } from './report';
import { isSameFile, streamOutput } from './stream-output';
import { openTables, type Table } from './table';
import { type ExtendedRow, type Extent, tableWriter } from './table-writer';

export interface TableOptions {
  input: string;
  column?: string | undefined;
  sheet?: string | undefined;
  from?: string | undefined;
  output?: string | undefined;
}

/** The row's name, or nothing if it has none. */
function nameIn({ number, cells }: Row, { header, column }: NameColumn): string {
  return number > (header?.number ?? 0) && isFilled(cells[column]) ? unguarded(cells[column]) : '';
}

/** Reads the whole table once, so that a fault in it shows before any time is spent on translating. */
async function measure(place: NameColumn<Table>): Promise<Extent & { names: number }> {
  let [width, height, names] = [0, 0, 0];
  for await (const rows of place.sheet.rows()) {
    width = Math.max(width, widthOf(rows));
    height = rows.at(-1)!.number;
    names += rows.filter((row) => nameIn(row, place) !== '').length;
  }
  return { width, height, names };
}

async function protectReviews({ input, output }: TableOptions, glossary: readonly GlossaryEntry[]): Promise<void> {
  if (output === undefined || (await isSameFile(input, output))) return;
  if ((await stat(output).catch(() => undefined))?.isFile() && (await holdsReviews(output, glossary))) {
    throw new Error(`${output} has rows that you corrected or ticked; choose another --output, or delete it first`);
  }
}

function summary(names: number, doubtful: number): string {
  const rows = `Translated ${names} ${names === 1 ? 'row' : 'rows'}`;
  if (doubtful === 0) return `${rows}; 0 need a look.`;
  return `${rows}; ${doubtful} ${doubtful === 1 ? 'needs' : 'need'} a look: see the column "review".`;
}

/** Checks the input and the output, and gives the function that translates the one into the other. */
export async function prepareTable(
  options: TableOptions,
  glossary: readonly GlossaryEntry[],
): Promise<(runner: Runner<Cell[]>) => Promise<void>> {
  const { input, sheet, output } = options;
  const tables = await openTables(input, sheet);
  const place = blaming(input, () => findColumn(tables, options));
  const { names, ...extent } = await measure(place);
  const writeTable = tableWriter(place, extent, output);
  await protectReviews(options, glossary);

  return async ({ answer, concurrency }) => {
    const bar = new SingleBar({
      format: '{bar} {value}/{total} rows, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
    });
    let doubtful = 0;

    async function extend(rows: Row[]): Promise<ExtendedRow[]> {
      const texts = rows.map((row) => nameIn(row, place));
      const answers = await answer(texts);
      bar.increment(texts.filter(Boolean).length);
      doubtful += answers.filter((cells) => cells[REVIEW] !== '').length;
      return rows.map((row, i) => {
        if (row.number === place.header?.number) return { ...row, added: resultLabels(row) };
        return { ...row, added: texts[i] === '' ? undefined : answers[i] };
      });
    }

    const batches = inOrder(place.sheet.rows(), extend, concurrency);
    if (output !== undefined || !process.stdout.isTTY) bar.start(names, 0);
    try {
      await (output === undefined
        ? writeTable(batches, printText)
        : streamOutput(output, (write) => writeTable(batches, write)));
    } finally {
      bar.stop();
    }
    console.error(summary(names, doubtful));
  };
}
