import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readKnown, readPassages } from '../src/commands/mine-input';
import { scratchFolder, ugnlp } from './run';

const UNIVERSITY = '新疆大学\tشىنجاڭ ئۇنىۋېرسىتېتى\n';
const BUREAU = '库车市教育局\tكۇچا شەھەرلىك مائارىپ ئىدارىسى\n';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

const fileWith = (contents, name = 'file.txt') => join(folderWith({ [name]: contents }), name);

async function passagesOf(contents) {
  const passages = [];
  for await (const batch of readPassages(fileWith(contents))) passages.push(...batch);
  return passages;
}

test('prints each pair once, in order, and only those that return', () => {
  const input = [
    '他毕业于新疆 大學，后来在鑫龘公司工作。',
    '',
    ' ',
    '\u3000',
    `${'哈'.repeat(40)} <unk> __proto__ 甲 ||| 乙`,
    '甲\u2028库车市教育局和新疆大学签约',
  ].join('\n');
  expect(ugnlp(['mine'], { input })).toEqual({ status: 0, stdout: UNIVERSITY + BUREAU, stderr: '' });
});

test('reads files in any encoding, skips known names, and names a missing file', () => {
  const cwd = folderWith({
    'a.txt': iconv.encode('他毕业于新疆大学，成绩很好。\r\n', 'utf16'),
    'b.txt': iconv.encode('记者从库车市教育局获悉，新学期即将开始。', 'gb18030'),
    'known.tsv': UNIVERSITY,
  });
  expect(ugnlp(['mine', 'a.txt', 'b.txt', '--known', 'known.tsv'], { cwd })).toEqual({
    status: 0,
    stdout: BUREAU,
    stderr: '',
  });
  expect(ugnlp(['mine', 'a.txt', 'c.txt'], { cwd })).toEqual({
    status: 1,
    stdout: '',
    stderr: 'error: cannot read c.txt: no such file or directory\n',
  });
});

test('says when the input is not Chinese text', () => {
  const cwd = folderWith({ 'a.txt': 'شىنجاڭ ئۇنىۋېرسىتېتى\n', 'b.bin': Buffer.from('one\ntwo \0\n') });
  const { stdout, stderr } = ugnlp(['mine', 'a.txt', 'b.bin'], { cwd });
  expect(stdout).toBe('');
  expect(stderr).toMatch(/^warning: a.txt has no Chinese text\nwarning: b.bin, line 2: bytes that are not text/);
});

test('refuses a confidence that is no share', () => {
  expect(ugnlp(['mine', '--min-confidence', '60'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('from 0 to 1'),
  });
});

test.each([
  ['with punctuation', '他曾经在喀什地区第一人民医院工作。'],
  ['without any', '𠮷曾经在喀什地区第一人民医院工作而且'],
])('a long line %s is cut between names', async (_, unit) => {
  const line = unit.repeat(5000);
  const passages = await passagesOf(line);
  expect(passages.join('')).toBe(line);
  expect(Math.max(...passages.map(({ length }) => length))).toBeLessThanOrEqual(4096);
  expect(passages.flatMap((passage) => passage.match(/喀什地区第一人民医院/g) ?? [])).toHaveLength(5000);
  expect(passages.every((passage) => passage.isWellFormed())).toBe(true);
});

test.each([
  ['a corpus', `${UNIVERSITY}${BUREAU}`],
  ['a corpus with Uyghur first', 'ug,zh\r\nئا,新疆 大學\r\n\r\nئە,"库车市教育局"\r\n'],
  ['a list', '\uFEFF新疆大学\n库车市教育局'],
])('known names come from %s', async (_, contents) => {
  expect([...(await readKnown([fileWith(contents)]))]).toEqual(['新疆大学', '库车市教育局']);
});

test('an empty corpus knows nothing, and one without Chinese is a mistake', async () => {
  expect((await readKnown([fileWith(''), fileWith('zh\tug\n')])).size).toBe(0);
  await expect(readKnown([fileWith('a\tb\nc\td\n')])).rejects.toThrow('has no Chinese names');
});
