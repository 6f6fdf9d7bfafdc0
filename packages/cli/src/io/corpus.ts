import type { Command } from 'commander';
import { readLines } from './lines';
import { warn } from './report';

export type Pair = readonly [source: string, target: string];

export interface CorpusOptions {
  from: string;
  to: string;
  /** The languages of the first two columns, or of the two files, such as `ug,zh`. By default source, target. */
  columns?: string | undefined;
}

/** What `addCorpusOptions` gives a command. */
export interface CorpusFiles extends CorpusOptions {
  train: string[];
  dev: string[];
}

export function addCorpusOptions(command: Command): Command {
  return command
    .requiredOption('--train <files...>', 'the training pairs: a TSV file, or two files with a text on each line')
    .requiredOption('--dev <files...>', 'held-out pairs in the same form')
    .requiredOption('--from <language>', 'the source language, as a BCP 47 tag')
    .requiredOption('--to <language>', 'the target language')
    .option('--columns <a,b>', 'the languages of the first two columns or of the two files (default: source, target)');
}

export async function readAllLines(path?: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of readLines(path)) lines.push(...batch);
  return lines;
}

const isBlank = (text: string): boolean => text.trim() === '';

/** A spreadsheet quotes a cell that holds a quotation mark, or every cell. In any other file the marks are text. */
function unquote(rows: string[][]): string[][] {
  const marked = rows.flatMap((cells) => cells.filter((cell) => cell.includes('"')));
  const isQuoted = (cell: string): boolean => /^"[^"]*"$/.test(cell.replace(/(?!^)""(?!$)/g, ''));
  const saved =
    marked.every(isQuoted) &&
    (marked.some((cell) => cell.includes('""')) || rows.every((cells) => cells.every((cell) => /^("|$)/.test(cell))));
  if (!saved) return rows;
  return rows.map((cells) => cells.map((cell) => cell.replace(/^"|"$/g, '').replaceAll('""', '"')));
}

async function readTable(path: string): Promise<string[][]> {
  const lines = await readAllLines(path);
  const rows = lines.map((line) => line.split('\t', 2));
  const bad = rows.findIndex((cells) => cells.length === 1 && !isBlank(cells[0]!));
  if (bad >= 0) {
    throw new Error(`${path}, line ${bad + 1}: no tab; a corpus has a text, a tab and its translation on each line`);
  }
  const widths = lines.map((line) => (isBlank(line) ? 0 : line.split('\t').length));
  const usual = widths.find(Boolean);
  const odd = widths.findIndex((width) => width > 0 && width !== usual);
  if (odd >= 0) warn(`${path}, line ${odd + 1}: ${widths[odd]} columns after ${usual}; a tab inside a text ends it`);
  return unquote(rows);
}

async function readAligned(paths: readonly string[]): Promise<string[][]> {
  const [first, second] = [await readAllLines(paths[0]), await readAllLines(paths[1])];
  const lengths = [first, second].map((lines) => lines.findLastIndex((line) => !isBlank(line)) + 1);
  if (first.length !== second.length && lengths[0] !== lengths[1]) {
    throw new Error(
      `${paths[0]} has ${lengths[0]} lines but ${paths[1]} has ${lengths[1]}; each line must translate the same line of the other file`,
    );
  }
  return first.map((line, i) => [line, second[i] ?? '']);
}

function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag);
  } catch {
    throw new Error(`${JSON.stringify(tag)} is not a BCP 47 language tag, such as ug or zh-Hans`);
  }
}

/** Whether two names give the source first or second, if they name the two sides at all. */
function orderOf(names: readonly string[], { from, to }: CorpusOptions): 'straight' | 'swapped' | undefined {
  const english = new Intl.DisplayNames('en', { type: 'language' });
  const is = (name: string | undefined, tag: string, role: string): boolean =>
    [tag, role, english.of(tag)!].some((label) => label.toLowerCase() === name?.trim().toLowerCase());
  if (is(names[0], from, 'source') && is(names[1], to, 'target')) return 'straight';
  return is(names[1], from, 'source') && is(names[0], to, 'target') ? 'swapped' : undefined;
}

/** The script that marks a writing system which Unicode has no single name for. */
const SCRIPTS: Record<string, string> = { Hans: 'Hani', Hant: 'Hani', Jpan: 'Hira', Kore: 'Hang' };

/** True when each language's script is commoner on the other side. */
function looksSwapped(pairs: readonly Pair[], { from, to }: CorpusOptions): boolean {
  return [from, to].every((tag, side) => {
    const { script = 'Latn' } = localeOf(tag).maximize();
    const letter = new RegExp(`\\p{sc=${SCRIPTS[script] ?? script}}`, 'u');
    return pairs.reduce((lead, pair) => lead + +letter.test(pair[1 - side]!) - +letter.test(pair[side]!), 0) > 0;
  });
}

/**
 * The pairs of one TSV file or two aligned files, trimmed. Blank lines and a header that names the languages are
 * passed over, and a pair with one empty side is left out with a warning.
 */
export async function readCorpus(paths: readonly string[], options: CorpusOptions): Promise<Pair[]> {
  const { from, to, columns } = options;
  for (const tag of [from, to]) localeOf(tag);
  let order = columns === undefined ? undefined : orderOf(columns.split(','), options);
  if (columns !== undefined && !order) throw new Error(`--columns must be ${from},${to} or ${to},${from}`);
  if (paths.length > 2) throw new Error(`a corpus is one TSV file or two aligned files, not ${paths.length} files`);
  const name = paths.join(' and ');
  const rows = await (paths.length === 2 ? readAligned(paths) : readTable(paths[0]!));

  const top = rows.findIndex((cells) => !cells.every(isBlank));
  const header = orderOf(rows[top] ?? [], options);
  if (header && order && header !== order)
    throw new Error(`${name}, line ${top + 1}: the header contradicts --columns`);
  order ??= header;

  const pairs: Pair[] = [];
  const halves: number[] = [];
  for (let i = header ? top + 1 : 0; i < rows.length; i++) {
    const [first = '', second = ''] = rows[i]!.map((cell) => cell.trim());
    if (first && second) pairs.push(order === 'swapped' ? [second, first] : [first, second]);
    else if (first || second) halves.push(i + 1);
  }
  if (pairs.length === 0) throw new Error(`${name}: no pairs; give a text and its translation on each line`);
  if (!order && looksSwapped(pairs, options)) {
    throw new Error(`${name}: ${to} seems to come first and ${from} second; say which with --columns ${to},${from}`);
  }
  if (halves.length > 0) warn(`${name}: left out ${halves.length} pair(s) with an empty side, from line ${halves[0]}`);
  const damaged = rows.findIndex((cells) => cells.some((cell) => cell.includes('\uFFFD')));
  if (damaged >= 0) warn(`${name}, line ${damaged + 1}: bytes that are not text; save the corpus as UTF-8`);
  return pairs;
}
