// Scores the finder of organisation names and the round-trip filter: DATA [--errors]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';
import { pipeline, type RoundTrip, roundTripFilter } from '@ug/nmt-core';
import { cleanName, findOrganizations } from '@ug/org-names';
import { type Composed, inChinese, inUyghur } from './mining-sentences';

interface Sentence {
  text: string;
  organisations: string[];
}

interface Row {
  zh: string[];
  ug: string[];
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { errors: { type: 'boolean' } } });
const [data] = positionals;
if (!data) throw new Error('give the data folder as the argument');

const linesOf = (path: string): string[] => readFileSync(join(data, path), 'utf8').trim().split('\n');
const read = <T>(name: string): T[] => linesOf(`organisations/${name}.jsonl`).map((line) => JSON.parse(line));
const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(1));
const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  percent(items.filter(test).length, items.length);
const isKept = ({ verdict }: RoundTrip): boolean => verdict === 'kept';
const spansIn = (text: string): string[] => findOrganizations(text).map((mention) => mention.text);

/** Characters a second of CPU time, once warm. */
function speedOf(find: (text: string) => unknown, texts: readonly string[]): number {
  for (const text of texts) find(text);
  const before = process.cpuUsage();
  for (const text of texts) find(text);
  const { user, system } = process.cpuUsage(before);
  return Number(((1e6 * texts.join('').length) / (user + system)).toPrecision(2));
}

const sentences = read<Sentence>('running-text');
const halves = {
  'development (odd lines)': sentences.filter((_, i) => i % 2 === 0),
  'held out (even lines)': sentences.filter((_, i) => i % 2 === 1),
};
const jieba = Jieba.withDict(dict);
const finders: Record<string, (text: string) => string[]> = {
  findOrganizations: spansIn,
  'jieba, tag nt': (text) => jieba.tag(text, true).flatMap(({ word, tag }) => (tag === 'nt' ? [word] : [])),
};

console.log('Marked names found exactly, each once a sentence');
console.table(
  Object.entries(halves).flatMap(([half, rows]) =>
    Object.entries(finders).map(([finder, find]) => {
      const found = rows.flatMap((row) => [...new Set(find(row.text))].map((name) => row.organisations.includes(name)));
      const right = found.filter(Boolean).length;
      const marked = rows.flatMap((row) => [...new Set(row.organisations)]).length;
      return {
        half,
        finder,
        marked,
        precision: percent(right, found.length),
        recall: percent(right, marked),
        F1: percent(2 * right, found.length + marked),
        'characters/s': speedOf(
          find,
          rows.map(({ text }) => text),
        ),
      };
    }),
  ),
);

const judge = await roundTripFilter();
const mined = [];
for (const [half, rows] of Object.entries(halves)) {
  const marked = new Set(rows.flatMap((row) => row.organisations.map((name) => cleanName(name, 'zh'))));
  const trips = await judge([...new Set(rows.flatMap(({ text }) => findOrganizations(text).map(({ name }) => name)))]);
  const kept = trips.filter(isKept);
  mined.push({
    half,
    names: trips.length,
    kept: kept.length,
    'kept %': shareOf(trips, isKept),
    'marked % of kept': shareOf(kept, ({ zh }) => marked.has(zh)),
  });
  if (values.errors && half.startsWith('development')) {
    console.log('Kept, not marked:', kept.flatMap(({ zh }) => (marked.has(zh) ? [] : [zh])).join(' '));
  }
}
console.log('Mining running text, by distinct name');
console.table(mined);

const [labelled, human] = [read<Row>('dev-model-labelled'), read<Row>('dev-human')];
const back = await pipeline('organization', { from: 'ug' });
const isFound = ({ text, span }: Composed): boolean => spansIn(text).join('\n') === span;
const composed = [];
for (const [set, rows] of Object.entries({ 'model-labelled': labelled, human, both: [...labelled, ...human] })) {
  const trips = await judge(rows.map((row) => row.zh[0]!));
  const returned = await back(trips.map(({ ug }) => ug));
  const cases = rows.flatMap((row, i) =>
    inChinese(row.zh[0]!).map((sentence) => ({
      found: isFound(sentence),
      kept: isKept(trips[i]!),
      unchanged: returned[i]!.text === trips[i]!.zh,
      right: row.ug.includes(trips[i]!.ug),
    })),
  );
  const rightAmong = (test: (each: (typeof cases)[number]) => boolean): number =>
    shareOf(cases.filter(test), ({ right }) => right);
  composed.push({
    set,
    'zh spans': shareOf(cases, ({ found }) => found),
    'ug spans': shareOf(
      rows.flatMap((row) => inUyghur(row.ug[0]!)),
      isFound,
    ),
    kept: shareOf(cases, ({ found, kept }) => found && kept),
    'right: all': rightAmong(() => true),
    'round trip alone': rightAmong(({ found, unchanged }) => found && unchanged),
    'right: kept': rightAmong(({ found, kept }) => found && kept),
  });
}
console.log('Development names in composed sentences, %');
console.table(composed);

const fiction = linesOf('uyghur/sentences-arabic-latin.tsv').map((line) => line.split('\t')[0]!);
const alarms = fiction.flatMap(spansIn);
console.log(
  `Uyghur prose: ${alarms.length} names in ${fiction.length} sentences, ${speedOf(spansIn, fiction)} characters/s`,
);
if (values.errors) console.log(alarms.join('\n'));
