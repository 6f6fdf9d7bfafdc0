import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readTable } from '../src/io/table';
import { formatCsv } from '../src/sheet/csv';
import { scratchFolder, ugnlp } from './run';

const UNIVERSITY = 'شىنجاڭ ئۇنىۋېرسىتېتى';
const LABELS = ['translation', 'confidence', 'alternatives', 'review', 'approved', 'fingerprint'];

function folder(files = {}) {
  const cwd = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  return {
    cwd,
    translate: (...args) => ugnlp(['translate', '--system', 'lexicon', ...args], { cwd }),
    records: (name) => parse(readFileSync(join(cwd, name)), { bom: true, relax_column_count: true }),
    cells: async (name, sheet) => (await readTable(join(cwd, name), sheet)).rows.map(({ cells }) => cells),
  };
}

test('keeps every row and cell, and says how many need a look', () => {
  const input = '名单\n序号,单位名称\n007,新疆大学,"a,\n""b"""\n\n8,\n9,hello\n=1+1,新疆大学\n';
  const { cwd, translate, records } = folder({ 'in.csv': input });
  expect(translate('--input', 'in.csv', '--output', 'out.csv')).toEqual({
    status: 0,
    stdout: '',
    stderr: 'Translated 3 rows; 1 needs a look: see the column "review".\n',
  });
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')[0]).toBe('\ufeff');
  const rows = records('out.csv');
  expect(rows.map((cells) => cells.slice(0, 4))).toEqual([
    ['名单', '', '', ''],
    ['序号', '单位名称', '', 'translation'],
    ['007', '新疆大学', 'a,\n"b"', UNIVERSITY],
    [''],
    ['8', '', '', ''],
    ['9', 'hello', '', ''],
    ["'=1+1", '新疆大学', '', UNIVERSITY],
  ]);
  expect(rows[1].slice(3)).toEqual(LABELS);
  expect(Number(rows[2][4])).toBeGreaterThan(0.7);
  expect(rows[2][5]).toContain(' | ');
  expect(rows[5][6]).toContain('is not Chinese');
  expect(rows[6].slice(3)).toEqual(rows[2].slice(3));
});

test.each([
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
  ['utf16le', false],
  ['gb18030', false],
])('reads %s, also after a long stretch of ASCII', async (encoding, addBOM) => {
  const text = `id;name\r\n${'1;n/a\r\n'.repeat(10_000)}2;𠮷林大学\r\n3;بانكا\r\n`;
  const { cells } = folder({ 'in.csv': iconv.encode(text, encoding, { addBOM }) });
  const rows = await cells('in.csv');
  expect([rows[0], ...rows.slice(-2)]).toEqual([
    ['id', 'name'],
    ['2', '𠮷林大学'],
    ['3', 'بانكا'],
  ]);
});

test.each(['out.csv', 'out.xlsx'])('awkward cells are kept and translated in %s', async (output) => {
  const same = [
    ['新疆 大學', '新疆大学'],
    ['第４中学', '第4中学'],
    ['神\u{E0100}社', '神社'],
    ['\u200Fكى\u061Cتاب\u202C', 'كىتاب'],
    ['\uFEB3\uFEEA\uFEE5', 'سەن'],
    ['\u06A9\u06C8\u0646', 'كۈن'],
    ['\u064A\u0654\u0627\u0646\u0627', 'ئانا'],
    ['阿迪力•买买提', '阿迪力·买买提'],
  ];
  const blank = [' ', '\u3000'];
  const others = ['𠮷林', '鑫龘公司', '甲\u2028乙', 'a@@ b', 'x_B', '<unk>', '甲 ||| 乙', '__proto__', '哈'.repeat(40)];
  const names = [...same.flat(), ...blank, ...others];
  const { translate, cells } = folder({ 'in.csv': formatCsv([['id', 'name'], ...names.map((name, i) => [i, name])]) });
  expect(translate('--input', 'in.csv', '--output', output).status).toBe(0);
  const rows = (await cells(output)).slice(1);
  expect(rows.map((row) => row[1])).toEqual(names);
  const added = (name) => rows[names.indexOf(name)].slice(2);
  for (const [typed, clean] of same) expect(added(typed)[0]).toBe(added(clean)[0] || 'a translation');
  for (const name of blank) expect(added(name).join('')).toBe('');
  expect(added('鑫龘公司')[0]).toMatch(/^\p{sc=Arabic}+ شىركىتى$/u);
  for (const name of ['<unk>', '__proto__', '哈'.repeat(40)]) expect(added(name)[3]).toMatch(/./);
});

test('a workbook goes round: translated, then read as a glossary', async () => {
  const { cwd, translate, cells } = folder({ 'terms.tsv': 'بانك\t银行\n' });
  copyFileSync(new URL('fixtures/xlsxwriter.xlsx', import.meta.url), join(cwd, 'in.xlsx'));
  expect(translate('--input', 'in.xlsx').stderr).toBe(
    'error: in.xlsx: several columns fit; choose with --sheet: in sheet "名单" B "单位名称", in sheet "Branches" B "branch"\n',
  );
  translate('--input', 'in.xlsx', '--column', '单位名称', '--glossary', 'terms.tsv', '--output', 'out.xlsx');
  expect((await cells('out.xlsx', '名单')).slice(1, 4).map((row) => row[4])).toEqual([
    'translation',
    UNIVERSITY,
    'قەشقەر بانكى',
  ]);
  expect(await cells('out.xlsx', 'branches')).toEqual(await cells('in.xlsx', '3'));
  expect(translate('--glossary', 'out.xlsx', '喀什银行')).toEqual({
    status: 0,
    stdout: 'قەشقەر بانكىسى\n',
    stderr: 'warning: out.xlsx has no corrected or ticked rows, so it adds nothing to the glossary\n',
  });
});

test('corrections carry over from one output to the next, and are never overwritten', () => {
  const { cwd, translate, records } = folder({ 'in.csv': '名称\n喀什银行\n喀什银行办公室\n' });
  translate('--input', 'in.csv', '--output', 'one.csv');
  const rows = records('one.csv');
  const corrected = formatCsv(rows.with(1, rows[1].with(1, 'كاشغەر بانكىسى')));
  writeFileSync(join(cwd, 'one.csv'), corrected);

  expect(translate('--input', 'in.csv', '--output', 'one.csv').stderr).toContain('has rows that you corrected');
  expect(translate('--input', 'in.csv', '--glossary', 'one.csv', '--output', './one.csv').stderr).toContain(
    'is the glossary',
  );
  expect(readFileSync(join(cwd, 'one.csv'), 'utf8')).toBe(corrected);

  translate('--input', 'in.csv', '--glossary', 'one.csv', '--output', 'two.csv');
  expect(
    records('two.csv')
      .slice(1)
      .map((row) => [row[1], row[5]]),
  ).toEqual([
    ['كاشغەر بانكىسى', 'glossary'],
    ['كاشغەر بانكىسى ئىشخانىسى', ''],
  ]);
  expect(translate('--glossary', 'two.csv', '喀什银行').stdout).toBe('كاشغەر بانكىسى\n');
});

test.each([
  ['in.csv', 'id,name\n1,银行\n2,"大学\n3,学院\n', [], 'in.csv, row 3: a quotation mark is never closed'],
  [
    'in.csv',
    Buffer.from([...Buffer.from('id,name\n1,新疆大学\n2,喀什银行'), 0xff, 10]),
    [],
    'in.csv, row 3: the text is damaged',
  ],
  ['in.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), [], 'cannot read in.xls: it is an old .xls workbook'],
  ['in.xlsx', 'PK\x03\x04', [], 'cannot read in.xlsx: '],
  ['in.csv', '银行', ['--sheet', '2'], 'it has no sheets'],
  ['in.csv', '银行', ['--output', 'no/out.csv'], 'cannot write no/out.csv: no such file'],
  ['in.csv', `银行,${'1'.repeat(40_000)}`, ['--output', 'out.xlsx'], 'row 1 has a cell of more than'],
])('a bad %s is a one-line error that leaves no file (%#)', (name, contents, args, message) => {
  const { cwd, translate } = folder({ [name]: contents });
  const { status, stderr } = translate('--input', name, '--output', 'out.csv', ...args);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toContain(message);
  expect(readdirSync(cwd)).toEqual([name]);
});
