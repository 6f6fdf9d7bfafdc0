// Compares the organisation pipeline's ranking with system combination of its two systems, by exact match.
// Usage: npx tsx bench/src/smt-names.ts DATA_FOLDER
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exactMatch } from '@ug/mt-metrics';
import { pipeline, SYSTEMS } from '@ug/nmt-core';
import { combine, type Lists, tuneCombiner } from '@ug/smt-combine';

const [data] = process.argv.slice(2);
if (!data) throw new Error('Usage: smt-names.ts DATA_FOLDER');

const FOLDS = 3;
const rows = ['dev-model-labelled', 'dev-human'].flatMap((name): Record<'zh' | 'ug', string[]>[] =>
  readFileSync(join(data, 'organisations', `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

for (const [from, to] of [
  ['zh', 'ug'],
  ['ug', 'zh'],
] as const) {
  const [sources, references] = [rows.map((row) => row[from][0]!), rows.map((row) => row[to])];
  const results = [];
  for (const system of [undefined, ...SYSTEMS])
    results.push(await (await pipeline('organization', { from, system, nbest: 10 }))(sources));
  const [whole, ...systems] = results;
  const sentences: Lists[] = sources.map((_, s) => systems.map((each) => each[s]!.candidates));
  // Each name is ranked with weights that were tuned on the other folds.
  const combiners = Array.from({ length: FOLDS }, (_, fold) => {
    const isOther = (_: unknown, s: number): boolean => s % FOLDS !== fold;
    return tuneCombiner(sentences.filter(isOther), references.filter(isOther), { to, metric: 'exact' });
  });
  const outputs = {
    pipeline: whole!.map(({ text }) => text),
    'minimum Bayes risk': sentences.map((lists) => combine(lists)[0]?.text ?? ''),
    tuned: sentences.map((lists, s) => combine(lists, combiners[s % FOLDS])[0]?.text ?? ''),
  };
  for (const [name, texts] of Object.entries(outputs))
    console.log(`${from} to ${to}, ${name}:`, exactMatch(texts, references));
}
