// Builds the tables behind `transliterate`, after pinyin-tables.ts and a build of the package.
// Usage: npx tsx recipes/src/translit/name-tables.ts DATA [--hide-persons] [--out FOLDER] [--only TABLE]…
//   DATA            the data folder, with persons/, places/ and uyghur/
//   --hide-persons  also leave out every name of the persons' dev files, to measure names never seen
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { splitPairModel } from '../../../packages/name-translit/dist/internal.js';
import { chinesePersonTables, chinesePlaceTable } from './chinese-tables.js';
import { readRows, writeTable } from './files.js';
import { foreignTable, uyghurPersonTable, uyghurPlaceTable } from './pair-tables.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'hide-persons': { type: 'boolean' }, out: { type: 'string' }, only: { type: 'string', multiple: true } },
});
const [data] = positionals;
if (!data) throw new Error('Usage: name-tables.ts DATA [--hide-persons] [--out FOLDER] [--only TABLE]…');

function personNames(file: string): string[] {
  const lines = readFileSync(join(data!, 'persons', file), 'utf8')
    .trim()
    .split('\n');
  return lines.flatMap((line) => {
    const { ug, zh }: Record<'ug' | 'zh', string[]> = JSON.parse(line);
    return [...ug, ...zh];
  });
}

const persons = new Set(values['hide-persons'] ? ['dev-uyghur.jsonl', 'dev-chinese.jsonl'].flatMap(personNames) : []);
const hidden = new Set([...persons, ...readRows(join(data, 'places/dev.tsv')).flatMap((row) => row.slice(0, 2))]);

function pairTables(name: string, json: string): Record<string, string> {
  const [reading, spelling] = splitPairModel(json);
  return { [`${name}.txt`]: reading, [`${name}-spelling.txt`]: spelling };
}

const builders: Record<string, () => Record<string, string>> = {
  'uyghur-persons': () => pairTables('uyghur-persons', uyghurPersonTable(join(data, 'uyghur/words.tsv'), persons)),
  'uyghur-places': () => pairTables('uyghur-places', uyghurPlaceTable(hidden)),
  foreign: () => pairTables('foreign', foreignTable(join(data, 'places/train.tsv'), hidden)),
  'chinese-places': () => ({ 'chinese-places.txt': chinesePlaceTable() }),
  'chinese-persons': () => chinesePersonTables(join(data, 'persons/chinese-name-characters.tsv'), persons),
};

for (const name of values.only ?? Object.keys(builders)) {
  const build = builders[name];
  if (!build) throw new Error(`--only takes one of ${Object.keys(builders).join(', ')}.`);
  for (const [file, text] of Object.entries(build())) writeTable(file, text, values.out);
}
