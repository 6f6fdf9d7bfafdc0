// Scores the shipped models through `pipeline`, with the kind of name given and without: DATA
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from '@ug/nmt-core';
import { DIRECTIONS, percent, type Row, readNames, scores } from './translit-data.js';

const [data] = process.argv.slice(2);
if (!data) throw new Error('give the data folder as the argument');

/** Wikipedia's titles for people, nearly all foreign, that have as many words in both languages. */
function titles(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.split('\t') as [ug: string, zh: string, source: string])
    .filter(
      ([ug, zh, source]) => source === 'wikidict' && zh.includes('·') && zh.split('·').length === ug.split(' ').length,
    )
    .map(([ug, zh]) => ({ ug: [ug], zh: [zh] }));
}

const sets = [
  ['Uyghur', 'person', readNames(join(data, 'persons/dev-uyghur.jsonl'))],
  ['Chinese', 'person', readNames(join(data, 'persons/dev-chinese.jsonl'))],
  ['Wikipedia titles', 'person', titles(join(data, 'ug-zh/train.tsv'))],
  ['places', 'place', readNames(join(data, 'places/dev.tsv'))],
] as const;

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const outcomes: { confidence: number; right: boolean }[] = [];
const table = [];
for (const [set, kind, rows] of sets) {
  for (const { from, to } of DIRECTIONS) {
    for (const task of [kind, 'name'] as const) {
      const results = await (await pipeline(task, { from, nbest: 10 }))(rows.map((row) => row[from][0]!));
      const lists = results.map(({ candidates }) => candidates.map(({ text }) => text));
      const confidence = mean(results.map((result) => result.confidence)).toFixed(2);
      table.push({ set, names: rows.length, direction: `${from}→${to}`, task, ...scores(lists, rows, to), confidence });
      if (task === 'name') continue;
      outcomes.push(...results.map(({ text, confidence }, i) => ({ confidence, right: rows[i]![to].includes(text) })));
    }
  }
}
console.table(table);

console.table(
  [0, 1, 2, 3, 4].map((fifth) => {
    const inside = outcomes.filter(({ confidence }) => Math.min(4, Math.floor(5 * confidence)) === fifth);
    return {
      confidence: `${fifth / 5} to ${(fifth + 1) / 5}`,
      names: inside.length,
      right: percent(mean(inside.map(({ right }) => Number(right)))),
    };
  }),
);
