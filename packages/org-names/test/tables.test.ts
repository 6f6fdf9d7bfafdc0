import { readdirSync, readFileSync } from 'node:fs';
import { normalize } from '@ug/uyghur-syllabify';
import { expect, test } from 'vitest';
import { cleanName, terms, translateName } from '../src';
import { TERM_CLASSES } from '../src/types';

const rows = ['lexicon', 'gazetteer'].flatMap((folder) => {
  const url = new URL(`../data/${folder}/`, import.meta.url);
  return readdirSync(url).flatMap((file) =>
    readFileSync(new URL(file, url), 'utf8')
      .split(/\r?\n/)
      .map((line, i) => ({ place: `${folder}/${file}:${i + 1}`, line, cells: line.split('\t') }))
      .filter(({ line }) => line !== '' && !line.startsWith('#')),
  );
});

function problemOf([zh, ug, kind, ...rest]) {
  if (kind === undefined || rest.length > 0) return 'needs three columns, separated by tabs';
  if (!TERM_CLASSES.includes(kind)) return `unknown class ${kind}`;
  if (zh.split('|').some((name) => name === '' || cleanName(name, 'zh') !== name)) return 'Chinese is not simplified';
  const form = /^[\u0626-\u06d5\w(«][\u0626-\u06d5\w ()«»،·&.-]*(?<! )\+?$/;
  if (ug.split('|').some((name) => !form.test(name)) || normalize(ug) !== ug) return 'Uyghur has a stray character';
}

test('every row is well formed', () => {
  expect(rows.flatMap(({ place, cells }) => (problemOf(cells) ? `${place}: ${problemOf(cells)}` : []))).toEqual([]);
});

test('every table is shipped', () => expect(terms()).toHaveLength(rows.length));

test('no term stands twice in a class of the written tables', () => {
  const seen = new Map();
  const repeated = rows
    .filter(({ place }) => !/(china|countries|townships)\.tsv/.test(place))
    .flatMap(({ place, cells: [zh, , kind] }) =>
      zh.split('|').flatMap((name) => {
        const earlier = seen.get(name + kind);
        seen.set(name + kind, place);
        return earlier ? `${place}: ${name} is also at ${earlier}` : [];
      }),
    );
  expect(repeated).toEqual([]);
});

test('each whole name translates as its row says', () => {
  const wrong = terms()
    .filter((term) => term.class === 'body')
    .filter(({ zh: [name] }) => translateName(name, { to: 'ug', nbest: 1 })[0].parts.length > 1);
  expect(wrong).toEqual([]);
});
