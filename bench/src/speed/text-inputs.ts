import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One column of a TSV file in the data folder. */
export function column(data: string, file: string, index: number): string[] {
  const lines = readFileSync(join(data, file), 'utf8').trimEnd().split('\n');
  return lines.map((line) => line.split('\t')[index]!);
}

/** Evenly over the whole list. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(1, items.length / count);
  return Array.from({ length: Math.min(count, items.length) }, (_, i) => items[Math.floor(i * step)]!);
}

/** Stands in for a system's output: a tenth of the characters are lost. */
export const damaged = (text: string, shift: number): string =>
  [...text].filter((_, i) => (i + shift) % 10 > 0).join('');

export function runningText(data: string): string[] {
  const lines = readFileSync(join(data, 'organisations/running-text.jsonl'), 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line).text);
}
