import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, ugnlp } from './run';

// No shipped table spells these names so.
const PAIRS = [
  ['ئادىل', '雅迪尔'],
  ['ئالىم', '雅利姆'],
  ['كامىل', '咖米尔'],
];
const TSV = PAIRS.map((pair) => `${pair.join('\t')}\n`).join('');

function train(contents, file = 'names.tsv', out = 'names.json') {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, file), contents);
  const result = ugnlp(['translit', 'train', '--train', file, '--out', out], { cwd });
  const read = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8') : undefined);
  return { ...result, cwd, written: read(out) };
}

test('translate uses a trained model both ways, also on threads', () => {
  const { status, cwd } = train(TSV);
  expect(status).toBe(0);
  const translate = (...args) =>
    ugnlp(['translate', '--model', 'names.json', ...args], { cwd, input: 'ئادىل\n雅利姆\n' });
  expect(translate('--kind', 'person').stdout).toBe('雅迪尔\nئالىم\n');
  expect(translate('--kind', 'place', '--workers', '2').stdout).toBe('雅迪尔\nئالىم\n');
});

test('a model is replaced only on request, and needs its kind', () => {
  const { cwd } = train(TSV);
  const again = ['translit', 'train', '--train', 'names.tsv', '--out', 'names.json'];
  expect(ugnlp(again, { cwd }).stderr).toBe('error: names.json exists; --force replaces it\n');
  expect(ugnlp([...again, '--force'], { cwd }).status).toBe(0);
  expect(ugnlp(['translate', '--model', 'names.json', 'ئادىل'], { cwd }).stderr).toMatch(/needs --kind person/);
});

test('a sheet as people save it gives the same model', () => {
  const rows = PAIRS.map(([ug, zh], i) => `${i + 1};${zh};${ug}\r\n`).join('');
  const saved = Buffer.from(`\ufeff名单\r\n\r\n序号;姓名;维文\r\n${rows}`, 'utf16le');
  const { written } = train(TSV);
  expect(written).toContain('雅迪尔');
  expect(train(saved, 'names.csv').written).toBe(written);
  expect(train('Adil,雅迪尔\nAlim,雅利姆\nKamil,咖米尔\n', 'names.csv').written).toBe(written);
});

test('reads a column of genders, and names a row that it leaves out', () => {
  const { written, stderr } = train('ئادىل\t雅迪尔\t男\nئالىيە\t雅丽娅\tＦ.\nئالىم\t3号\t男\n');
  expect(JSON.parse(written).names).toBe('ئادىل\t雅迪尔\tmale\nئالىيە\t雅丽娅\tfemale\n');
  expect(stderr).toMatch(/names.tsv, row 3: left out.*\nLearned from 2 of 3 pairs/);
});

test.each([
  ['ئادىل\nئالىم\n', /no column holds Chinese names/],
  ['ئادىل\t雅迪尔\t喀什\nئالىم\t雅利姆\t和田\n', /B "雅迪尔", C "喀什" may each hold the Chinese names/],
])('refuses %j', (contents, message) => {
  expect(train(contents)).toMatchObject({ status: 1, stderr: expect.stringMatching(message), written: undefined });
});

test('never writes over its input, and names a file that is no model', () => {
  const { status, written, cwd } = train(TSV, 'names.tsv', 'names.tsv');
  expect([status, written]).toEqual([1, TSV]);
  const { stderr } = ugnlp(['translate', '--kind', 'person', '--model', 'names.tsv', 'ئادىل'], { cwd });
  expect(stderr).toMatch(/^error: names.tsv: This is not a transliteration model.*\n$/);
});
