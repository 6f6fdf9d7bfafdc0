import { readFileSync } from 'node:fs';
import { exactMatch, meanReciprocalRank } from '@ug/mt-metrics';
import { type Language, NameError, type TransliterateOptions, transliterate } from '@ug/name-translit';

/** A name in both languages: the first spelling is the input, and any is a right answer. */
export interface Row extends Readonly<Record<Language, readonly string[]>> {
  readonly gender?: 'm' | 'f';
  readonly tier?: 'common' | 'rare';
}

export const DIRECTIONS = [
  { from: 'ug', to: 'zh' },
  { from: 'zh', to: 'ug' },
] as const;

/** The rows of a `.jsonl` file, or of a `.tsv` file whose first columns are Uyghur and Chinese. */
export function readNames(path: string | URL): Row[] {
  const lines = readFileSync(path, 'utf8').match(/^[^#\n].*/gm) ?? [];
  return lines.map((line) => {
    if (line.startsWith('{')) return JSON.parse(line);
    const [ug, zh] = line.split('\t').map((spellings) => spellings.split('|'));
    return { ug, zh };
  });
}

/** Ten spellings; none for text that is refused. */
export function tenBest(name: string, options: TransliterateOptions): string[] {
  try {
    return transliterate(name, { ...options, nbest: 10 }).map(({ text }) => text);
  } catch (error) {
    if (error instanceof NameError) return [];
    throw error;
  }
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** How well lists of candidates, one for each row, match the rows' spellings in a language. */
export function scores(lists: readonly string[][], rows: readonly Row[], to: Language): { exact: string; MRR: string } {
  const references = rows.map((row) => row[to]);
  const firsts = lists.map(([first = '']) => first);
  return { exact: percent(exactMatch(firsts, references)), MRR: meanReciprocalRank(lists, references).toFixed(3) };
}

/** The user and system time of this process so far, on all its threads. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
