import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export type Counts = ReadonlyMap<string, number>;

/** Reads `DATA_FOLDER [--out FOLDER]` from the command line: the spelling list's counts, and where tables go. */
export function wordListArguments(): { counts: Counts; out: string } {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { out: { type: 'string' } } });
  if (positionals.length !== 1) throw new Error('Expected the arguments DATA_FOLDER [--out FOLDER].');
  const lines = readFileSync(join(positionals[0]!, 'uyghur/words.tsv'), 'utf8').trim().split('\n');
  return {
    counts: new Map(lines.map((line) => line.split('\t')).map(([word, count]) => [word!, Number(count)])),
    out: values.out ?? fileURLToPath(new URL('../../packages/uyghur-syllabify/data', import.meta.url)),
  };
}
