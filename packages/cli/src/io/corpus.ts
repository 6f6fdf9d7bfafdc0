import type { Command } from 'commander';
import { checkWidths, isBlank, readCorpusRows } from './corpus-rows';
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

/** Adds those of `CorpusOptions`. */
export function addLanguageOptions(command: Command): Command {
  return command
    .requiredOption('--from <language>', 'the source language, as a BCP 47 tag')
    .requiredOption('--to <language>', 'the target language')
    .option('--columns <a,b>', 'the languages of the first two columns or of the two files (default: source, target)');
}

export function addCorpusOptions(command: Command): Command {
  return addLanguageOptions(
    command
      .requiredOption(
        '--train <files...>',
        'the training pairs: a TSV, CSV or XLSX file, or two files with a text on each line',
      )
      .requiredOption('--dev <files...>', 'held-out pairs in the same form'),
  );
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
  const namers = ['en', from, to].map((locale) => new Intl.DisplayNames(locale, { type: 'language' }));
  const is = (name: string | undefined, tag: string, role: string): boolean =>
    [tag, role, ...namers.map((namer) => namer.of(tag)!)].some(
      (label) => label.toLowerCase() === name?.trim().toLowerCase(),
    );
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
 * The pairs of one table or two aligned files, trimmed. Blank lines and a header that names the languages, with any
 * title above it, are passed over, and a pair with one empty side is left out with a warning.
 */
export async function readCorpus(paths: readonly string[], options: CorpusOptions): Promise<Pair[]> {
  const { from, to, columns } = options;
  for (const tag of [from, to]) localeOf(tag);
  let order = columns === undefined ? undefined : orderOf(columns.split(','), options);
  if (columns !== undefined && !order) throw new Error(`--columns must be ${from},${to} or ${to},${from}`);
  const name = paths.join(' and ');
  const table = await readCorpusRows(paths);
  const { rows } = table;

  const top = rows.findIndex(([first = '', second = '']) => !isBlank(first) && !isBlank(second));
  const header = orderOf(rows[top] ?? [], options);
  if (header && order && header !== order)
    throw new Error(`${name}, line ${top + 1}: the header contradicts --columns`);
  order ??= header;
  const first = header ? top + 1 : 0;
  checkWidths(table, first, name);

  const pairs: Pair[] = [];
  const halves: number[] = [];
  for (let i = first; i < rows.length; i++) {
    const [left = '', right = ''] = rows[i]!.map((cell) => cell.trim());
    if (left && right) pairs.push(order === 'swapped' ? [right, left] : [left, right]);
    else if (left || right) halves.push(i + 1);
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
