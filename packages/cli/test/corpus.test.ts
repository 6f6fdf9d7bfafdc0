import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { readCorpus } from '../src/io/corpus';
import { createWorkbook } from '../src/sheet/xlsx/create';
import { scratchFolder } from './run';

const PAIRS = [
  ['مەكتەپ', '学校'],
  ['يېڭى كىتاب', '新书'],
];
const CLEAN = 'مەكتەپ\t学校\nيېڭى كىتاب\t新书\n';

function read(contents, options = {}) {
  const folder = scratchFolder();
  const paths = [contents].flat().map((content, i) => {
    writeFileSync(join(folder, `${i}.txt`), content);
    return join(folder, `${i}.txt`);
  });
  return readCorpus(paths, { from: 'ug', to: 'zh', ...options });
}

test.each([
  ['a clean table', CLEAN],
  ['further columns', 'مەكتەپ\t学校\tgnome\nيېڭى كىتاب\t新书\tx'],
  ['a BOM, CRLF and empty rows', `\uFEFF\r\n${CLEAN.replaceAll('\n', '\r\n\t\r\n')}`],
  ['UTF-16', iconv.encode(CLEAN, 'utf16')],
  ['a header', `UG\tzh\n${CLEAN}`],
  ['a header in the other order', 'Chinese\tUyghur\n学校\tمەكتەپ\n新书\tيېڭى كىتاب\n'],
  ['a title and notes above the header', `Pairs\t\n# Exported today\n\nug\tzh\n${CLEAN}`],
  ['a header in Chinese', `维吾尔语\t中文\n${CLEAN}`],
  ['commas', CLEAN.replaceAll('\t', ',')],
  ['semicolons and quotes', 'ug;zh\r\n"مەكتەپ";学校\r\nيېڭى كىتاب;"新书"\r\n'],
  ['quoted cells', CLEAN.replace(/[^\t\n]+/g, '"$&"')],
  ['two files', ['مەكتەپ\nيېڭى كىتاب', '学校\n新书\n\n']],
])('reads %s', async (_, contents) => {
  expect(await read(contents)).toEqual(PAIRS);
});

test('reads a workbook', async () => {
  const path = join(scratchFolder(), 'pairs.xlsx');
  writeFileSync(path, await createWorkbook([['Pairs'], [], ['ug', 'zh'], ...PAIRS]));
  expect(await readCorpus([path], { from: 'ug', to: 'zh' })).toEqual(PAIRS);
});

test('--columns gives the order', async () => {
  expect(await read(CLEAN, { from: 'zh', to: 'ug', columns: 'ug,zh' })).toEqual(PAIRS.map(([ug, zh]) => [zh, ug]));
});

test('quotation marks are text unless a spreadsheet doubled them', async () => {
  const pairs = [['"كەل"', '"来"'], ...PAIRS];
  expect(await read(`"كەل"\t"来"\n${CLEAN}`)).toEqual(pairs);
  expect(await read(`"""كەل"""\t"""来"""\n${CLEAN}`)).toEqual(pairs);
});

test('a pair with an empty side is left out, and it and a stray tab get a warning', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await read(`${CLEAN}سۇ\t\t水\n`)).toEqual(PAIRS);
  expect(error.mock.calls.join()).toMatch(/line 3: 3 columns after 2.*1 pair.*line 3/);
  error.mockRestore();
});

test.each([
  [`${CLEAN}سۇ,水\n`, {}, /0\.txt, line 3: no tab/],
  ['سۇ,水\nھەئە, سۇ,是，水\n', {}, /line 2: 3 columns after 2; quote/],
  ['سۇ\nئوت\n', {}, /line 1: no tab/],
  [['a\nb\nc\n', 'a\nb\n'], {}, /0\.txt has 3 lines but .*1\.txt has 2/],
  ['\n', {}, /no pairs/],
  [CLEAN, { from: 'zh', to: 'ug' }, /--columns ug,zh/],
  [CLEAN, { columns: 'ug,ja' }, /must be ug,zh or zh,ug/],
  [`ug\tzh\n${CLEAN}`, { columns: 'zh,ug' }, /line 1: the header contradicts/],
  [CLEAN, { to: 'zh_CN' }, /"zh_CN" is not a BCP 47/],
])('refuses %j with %j', async (contents, options, message) => {
  await expect(read(contents, options)).rejects.toThrow(message);
});
