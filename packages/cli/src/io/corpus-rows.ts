import { readAllLines } from './lines';
import { warn } from './report';

export const isBlank = (text: string): boolean => text.trim() === '';

/** How many lines there are, without the blank ones at the end. */
export const filledLength = (lines: readonly string[]): number => lines.findLastIndex((line) => !isBlank(line)) + 1;

/** A corpus file as rows of cells, one for each line. */
export interface CorpusRows {
  rows: string[][];
  /** In TSV a text may hold quotation marks, and no tab. Elsewhere it may hold the separator, if it is quoted. */
  format: 'tsv' | 'csv' | 'cells';
}

/** A spreadsheet quotes a cell that holds a quotation mark, or every cell. In any other file the marks are text. */
function unquote(rows: string[][]): string[][] {
  const texts = rows.flatMap((cells) => cells.slice(0, 2));
  const marked = texts.filter((cell) => cell.includes('"'));
  const isQuoted = (cell: string): boolean => /^"[^"]*"$/.test(cell.replace(/(?!^)""(?!$)/g, ''));
  const saved =
    marked.every(isQuoted) &&
    (marked.some((cell) => cell.includes('""')) || texts.every((cell) => /^("|$)/.test(cell)));
  if (!saved) return rows;
  return rows.map((cells) => cells.map((cell) => cell.replace(/^"|"$/g, '').replaceAll('""', '"')));
}

async function readWorkbook(path: string): Promise<string[][]> {
  const { rows } = await (await import('./table')).readTable(path);
  const byNumber = new Map(rows.map(({ number, cells }) => [number, cells]));
  return Array.from({ length: rows.at(-1)?.number ?? 0 }, (_, i) => byNumber.get(i + 1) ?? []);
}

async function parseCsv(text: string, path: string): Promise<string[][]> {
  const [{ parse }, { csvFailure, csvOptions }] = await Promise.all([import('csv-parse/sync'), import('../sheet/csv')]);
  try {
    return parse(text, csvOptions(text, path));
  } catch (error) {
    throw csvFailure(error, `${path}, `);
  }
}

async function readOne(path: string): Promise<CorpusRows> {
  if (/\.xls[xm]?$/i.test(path)) return { rows: await readWorkbook(path), format: 'cells' };
  const lines = await readAllLines(path);
  if (/\.csv$/i.test(path) || !lines.some((line) => line.includes('\t'))) {
    return { rows: await parseCsv(lines.join('\n'), path), format: 'csv' };
  }
  return { rows: unquote(lines.map((line) => line.split('\t'))), format: 'tsv' };
}

async function readAligned(paths: readonly string[]): Promise<string[][]> {
  const [first, second] = [await readAllLines(paths[0]), await readAllLines(paths[1])];
  const lengths = [first, second].map(filledLength);
  if (first.length !== second.length && lengths[0] !== lengths[1]) {
    throw new Error(
      `${paths[0]} has ${lengths[0]} lines but ${paths[1]} has ${lengths[1]}; each line must translate the same line of the other file`,
    );
  }
  return first.map((line, i) => [line, second[i] ?? '']);
}

/** The rows of one TSV, CSV or XLSX file, or of two aligned files. */
export async function readCorpusRows(paths: readonly string[]): Promise<CorpusRows> {
  if (paths.length > 2) throw new Error(`a corpus is one table or two aligned files, not ${paths.length} files`);
  return paths.length === 2 ? { rows: await readAligned(paths), format: 'cells' } : readOne(paths[0]!);
}

/** Checks that the lines from index `first` on were cut where their texts end. */
export function checkWidths({ rows, format }: CorpusRows, first: number, name: string): void {
  if (format === 'cells') return;
  const widths = rows.map((cells, i) => (i < first || cells.every(isBlank) ? 0 : cells.length));
  const single = widths.indexOf(1);
  if (single >= 0) {
    throw new Error(`${name}, line ${single + 1}: no tab; a corpus has a text, a tab and its translation on each line`);
  }
  const usual = widths.find(Boolean);
  const odd = widths.findIndex((width) => width > 0 && width !== usual);
  if (odd < 0) return;
  const problem = `${name}, line ${odd + 1}: ${widths[odd]} columns after ${usual}`;
  if (format === 'csv') throw new Error(`${problem}; quote a text that holds the separator, or use tabs`);
  warn(`${problem}; a tab inside a text ends it`);
}
