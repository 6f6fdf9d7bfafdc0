import { expect, test } from 'vitest';
import { glossaryOf } from '../../../packages/cli/src/sheet/glossary';
import { createWorkbook } from '../../../packages/cli/src/sheet/xlsx/create';
import { readList } from '../src/list/read';
import { tablesOf } from '../src/list/tables';
import { writeList } from '../src/list/write';

const file = (fileName, content) => ({ fileName, bytes: new Uint8Array(Buffer.from(content)) });
const namesIn = (source, column = 0) => readList(source, column).entries.map(({ name }) => name);
const NAMES = ['新疆大学', '银行'];
const CLEAN = '序号,单位名称\n1,新疆大学\n2,银行\n';

test.each([
  ['plain', CLEAN],
  ['a BOM, CRLF and semicolons', `\uFEFF${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
  ['a title and empty rows', `单位一览表\n\n${CLEAN.replace('\n2', '\n\n2')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['GB18030', Buffer.from('d0f2bac52cb5a5cebbc3fbb3c60a312cd0c2bdaeb4f3d1a70a322cd2f8d0d00a', 'hex')],
])('reads a file with %s', (_, content) => {
  expect(namesIn(file('names.csv', content))).toEqual(NAMES);
});

test('takes each pasted line whole, and pasted cells by their column', () => {
  expect(namesIn({ text: 'IBM\n"新疆"大学, 分校\r\n \n"银行' })).toEqual(['IBM', '"新疆"大学, 分校', '"银行']);
  expect(namesIn({ text: '1\t新疆大学\n2\t银行\n' })).toEqual(NAMES);
});

test('prefers the column that is labelled as names, and offers the others', () => {
  const source = file('names.csv', '地址,单位名称\n胜利路,新疆大学\n人民路,银行');
  expect(namesIn(source)).toEqual(NAMES);
  expect(namesIn(source, 1)).toEqual(['胜利路', '人民路']);
});

test.each([
  ['', 'no names'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'save it as XLSX'],
  [Buffer.from('89504e470d0a1a0affff80ff', 'hex'), 'not in UTF-8'],
  ['名称\n"新疆大学\n银行', 'row 2: a quotation mark is never closed'],
  ['大学\n'.repeat(200_001), 'takes 200000 names'],
])('names the cause for unreadable file %#', (content, cause) => {
  expect(() => namesIn(file('names.csv', content))).toThrow(cause);
});

test.each(['csv', 'xlsx'])('a downloaded %s file keeps its columns, and gives its corrections back', async (format) => {
  const rows = CLEAN.split('\n').map((line) => line.split(','));
  const source = file(`names.${format}`, format === 'csv' ? CLEAN : await createWorkbook(rows));
  const translations = new Map(
    NAMES.map((source) => [source, { source, text: 'ئات', confidence: 0.5, candidates: [] }]),
  );
  const written = await writeList(source, 0, { translations, corrections: new Map([['银行', 'بانكا']]) });
  expect(written.name).toBe(`names-translated.${format}`);

  const output = file(written.name, await written.arrayBuffer());
  const [table] = tablesOf(output);
  expect(table.rows.map(({ cells }) => cells.slice(0, 4))).toEqual([
    ['序号', '单位名称', 'translation', 'confidence'],
    ['1', '新疆大学', 'ئات', '0.5'],
    ['2', '银行', 'بانكا', ''],
  ]);
  expect(namesIn(output)).toEqual(NAMES);
  expect(readList(output, 0).reviewed).toEqual([['银行', 'بانكا']]);
  expect(glossaryOf(table.rows)).toEqual([{ zh: '银行', ug: 'بانكا' }]);
});
