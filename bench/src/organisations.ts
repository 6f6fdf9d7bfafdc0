// Scores the organisation pipeline on the development names: DATA [--system lexicon|neural] [--task name] [--errors]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chrf, exactMatch, meanReciprocalRank } from '@ug/mt-metrics';
import { type PipelineOptions, pipeline, type Task } from '@ug/nmt-core';
import { terms } from '@ug/org-names';

interface Row {
  zh: string[];
  ug: string[];
  domain?: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    system: { type: 'string' },
    task: { type: 'string', default: 'organization' },
    errors: { type: 'boolean' },
  },
});
const [data] = positionals;
if (!data) throw new Error('give the data folder as the argument');

const read = (path: string | URL): Row[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const labelled = read(join(data, 'organisations/dev-model-labelled.jsonl'));
const sets: Record<string, Row[]> = {
  xinjiang: labelled.filter((row) => row.domain === 'xinjiang'),
  'national, education': labelled.filter((row) => row.domain !== 'xinjiang'),
  'all model-labelled': labelled,
  local: read(new URL('../../recipes/src/organisations/local-names.jsonl', import.meta.url)),
  'held-out': read(new URL('../../recipes/src/organisations/held-out-names.jsonl', import.meta.url)),
  'human-translated': read(join(data, 'organisations/dev-human.jsonl')),
};
const listed = new Set(terms().flatMap((term) => term.zh));
const percent = (share: number): number => Number((100 * share).toFixed(1));

const table = [];
for (const [from, to] of [
  ['zh', 'ug'],
  ['ug', 'zh'],
] as const) {
  const translate = await pipeline(values.task as Task, { from, system: values.system as PipelineOptions['system'] });
  for (const [set, rows] of Object.entries(sets)) {
    const results = await translate(rows.map((row) => row[from][0]!));
    const [texts, references] = [results.map(({ text }) => text), rows.map((row) => row[to])];
    const ranked = [...rows.keys()].sort((a, b) => results[b]!.confidence - results[a]!.confidence);
    const exactOn = (indices: number[]): number =>
      percent(
        exactMatch(
          indices.map((i) => texts[i]!),
          indices.map((i) => references[i]!),
        ),
      );
    table.push({
      direction: `${from}→${to}`,
      set,
      names: rows.length,
      'in lexicon': rows.filter((row) => listed.has(row.zh[0]!)).length,
      exact: exactOn(ranked),
      chrF: Number(chrf(texts, references).score.toFixed(1)),
      MRR: Number(
        meanReciprocalRank(
          results.map(({ candidates }) => candidates.map(({ text }) => text)),
          references,
        ).toFixed(2),
      ),
      confidence: percent(results.reduce((sum, { confidence }) => sum + confidence, 0) / rows.length),
      'surer half': exactOn(ranked.slice(0, rows.length / 2)),
      'other half': exactOn(ranked.slice(rows.length / 2)),
    });
    if (!values.errors || set.startsWith('all') || set === 'held-out') continue;
    for (const [i, { source, text, confidence, error }] of results.entries()) {
      if (!references[i]!.includes(text))
        console.log(`${source} ⇒ ${error ?? text} (${confidence.toFixed(2)}) ≠ ${references[i]!.join(' | ')}`);
    }
  }
}
console.table(table);
