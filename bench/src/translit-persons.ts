// Scores the semantic model on the persons' dev files: DATA [--tables FOLDER] [--errors]
//   --tables  tables that replace the shipped ones of the same name, such as those built with --hide-persons
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Language } from '@ug/name-translit';
import {
  explain,
  femaleShare,
  prepare,
  spellOut,
  TABLES,
  traditionsFrom,
} from '../../packages/name-translit/dist/internal.js';
import { DIRECTIONS, percent, type Row, readNames, scores } from './translit-data.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tables: { type: 'string' }, errors: { type: 'boolean' } },
});
const [data] = positionals;
if (!data) throw new Error('give the data folder as the argument');

const traditions = traditionsFrom((file) => {
  const replacement = values.tables && join(values.tables, file);
  return replacement && existsSync(replacement) ? readFileSync(replacement, 'utf8') : TABLES[file]!();
});

const uyghur = readNames(join(data, 'persons/dev-uyghur.jsonl'));
const chinese = readNames(join(data, 'persons/dev-chinese.jsonl'));
const sets: Record<string, Row[]> = {
  'Uyghur, male': uyghur.filter(({ gender }) => gender === 'm'),
  'Uyghur, female': uyghur.filter(({ gender }) => gender === 'f'),
  'Uyghur, rare': uyghur.filter(({ tier }) => tier === 'rare'),
  'Uyghur, all': uyghur,
  Chinese: chinese,
};

const inputOf = (row: Row, from: Language): string => prepare(row[from][0]!, from);

/** Without `origin` every tradition that can read a name has an equal share, and without `gender` none is guessed. */
function listsOf(rows: readonly Row[], to: Language, uses = { origin: true, gender: true }): string[][] {
  return rows.map((row) => {
    const found = explain(
      traditions,
      inputOf(row, to === 'zh' ? 'ug' : 'zh'),
      to,
      uses.gender ? {} : { gender: 'any' },
    );
    const weighed = uses.origin
      ? found
      : found.map((each) => ({ ...each, share: each.phrase.logPrior })).sort((a, b) => b.share - a.share);
    return spellOut(weighed, 10)
      .slice(0, 10)
      .map(({ text }) => text);
  });
}

function printBySet(title: string, cells: (rows: readonly Row[]) => [heading: string, value: string][]): void {
  console.log(title);
  console.table(Object.fromEntries(Object.entries(sets).map(([set, rows]) => [set, Object.fromEntries(cells(rows))])));
}

printBySet('No hints, ten candidates', (rows) =>
  DIRECTIONS.flatMap(({ from, to }) =>
    Object.entries(scores(listsOf(rows, to), rows, to)).map(([measure, value]): [string, string] => [
      `${from}→${to} ${measure}`,
      value,
    ]),
  ),
);

const ABLATION = {
  'general model': { origin: false, gender: false },
  '+ origin': { origin: true, gender: false },
  '+ gender': { origin: false, gender: true },
  'semantic model': { origin: true, gender: true },
};
printBySet('Ablation, ug→zh MRR', (rows) =>
  Object.entries(ABLATION).map(([system, uses]) => [system, scores(listsOf(rows, 'zh', uses), rows, 'zh').MRR]),
);

printBySet('How often each prior is right', (rows) => {
  const share = (isRight: (row: Row) => boolean): string => percent(rows.filter(isRight).length / rows.length);
  const origins = DIRECTIONS.map(({ from, to }): [string, string] => [
    `origin, from ${from}`,
    share(
      (row) =>
        explain(traditions, inputOf(row, from), to, {})[0]!.tradition.origin === (row.gender ? 'uyghur' : 'chinese'),
    ),
  ]);
  // The Chinese names have no gender labels.
  if (rows === chinese) return origins;
  return [
    ...origins,
    ['gender, rule bank', share((row) => femaleShare(inputOf(row, 'ug')) > 0.5 === (row.gender === 'f'))],
  ];
});

if (values.errors) {
  const rows = [...uyghur, ...chinese];
  for (const { from, to } of DIRECTIONS) {
    for (const [i, list] of listsOf(rows, to).entries()) {
      const row = rows[i]!;
      if (!row[to].includes(list[0]!)) console.log([row[from][0], row[to].join('|'), ...list.slice(0, 3)].join('\t'));
    }
  }
}
