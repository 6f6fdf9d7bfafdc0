import type { GlossaryEntry } from '@ug/nmt-core';
import { glossaryOf, reviewedEntry } from '../sheet/glossary';
import { reviewReader } from '../sheet/review';
import { blaming, warn } from './report';
import { filledRows, openTables } from './table';

async function readOne(path: string): Promise<GlossaryEntry[]> {
  const tables = await openTables(path);
  const outputs = tables.filter(({ name, head }) => blaming(name, () => reviewReader(head)));
  const found: GlossaryEntry[][] = [];
  for (const table of outputs.length > 0 ? outputs : tables) {
    const rows = await filledRows(table);
    const entries = blaming(table.name, () => glossaryOf(rows));
    if (entries) found.push(entries);
  }
  if (found.length === 0) {
    throw new Error(`${path}: a glossary needs a column of Chinese and a column of Uyghur in Arabic script`);
  }
  if (found.flat().length === 0) warn(`${path} has no corrected or ticked rows, so it adds nothing to the glossary`);
  return found.flat();
}

/** The entries of these files, in order. Of a workbook it reads the sheets that are outputs, or else all with such columns. */
export async function readGlossary(paths: readonly string[]): Promise<GlossaryEntry[]> {
  const entries: GlossaryEntry[][] = [];
  for (const path of paths) entries.push(await readOne(path));
  return entries.flat();
}

/** Whether a file is an earlier output with corrections or ticks that the glossary lacks. */
export async function holdsReviews(path: string, glossary: readonly GlossaryEntry[]): Promise<boolean> {
  const keyOf = ({ zh, ug }: GlossaryEntry): string => `${zh}\t${ug}`;
  const kept = new Set(glossary.map(keyOf));
  let isOutput = false;
  try {
    for (const table of await openTables(path)) {
      const reviewsOf = reviewReader(table.head);
      if (reviewsOf === undefined) continue;
      isOutput = true;
      for await (const rows of table.rows()) {
        const reviews = rows.flatMap(reviewsOf).filter(({ verdict }) => verdict !== 'inherited');
        if (reviews.some((review) => !kept.has(keyOf(reviewedEntry(review))))) return true;
      }
    }
    return false;
  } catch {
    // We write no row that we cannot read, so someone has edited it.
    return isOutput;
  }
}
