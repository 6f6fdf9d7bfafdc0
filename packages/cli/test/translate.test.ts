import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { scratchFolder, ugnlp } from './run';

test('translates each argument', () => {
  expect(ugnlp(['translate', '新疆大学', 'ئادىل'])).toEqual({
    status: 0,
    stdout: 'شىنجاڭ ئۇنىۋېرسىتېتى\n阿迪力\n',
    stderr: '',
  });
});

test('writes one line for each line, and goes on after a bad one', () => {
  const { status, stdout, stderr } = ugnlp(['translate'], { input: '大学\n\n \n\u3000\nhello\n甲\u2028乙\n银行' });
  expect(status).toBe(0);
  expect(stdout.split('\n')).toEqual(['ئۇنىۋېرسىتېت', '', '', '', '', expect.stringMatching(/./), 'بانكا', '']);
  expect(stderr).toMatch(/^warning: line 5: "hello" is not Chinese[^\n]*\n$/);
});

test.each([
  ['utf8', true, '\r\n'],
  ['utf16le', true, '\r\n'],
  ['gb18030', false, '\r'],
])('reads %s', (encoding, addBOM, end) => {
  const input = iconv.encode(`新疆大学${end}${end}银行${end}`, encoding, { addBOM });
  expect(ugnlp(['translate', '--system', 'lexicon'], { input }).stdout).toBe('شىنجاڭ ئۇنىۋېرسىتېتى\n\nبانكا\n');
});

test('--json gives a result or an error on each line', () => {
  const { stdout } = ugnlp(['translate', '--json', '--nbest', '2', '--from', 'zh'], { input: '喀什银行\nبانكا\n' });
  const [good, bad] = stdout.trim().split('\n').map(JSON.parse);
  expect(good).toMatchObject({ source: '喀什银行', text: 'قەشقەر بانكىسى', candidates: { length: 2 } });
  expect(bad).toMatchObject({ text: '', error: expect.stringContaining('is Uyghur, not Chinese') });
});

test('--nbest separates the candidates by tabs', () => {
  const { stdout } = ugnlp(['translate', '--kind', 'person', '--nbest', '3', '--from', 'ug', 'Adil']);
  expect(stdout).toMatch(/^阿迪力\t\S+\t\S+\n$/);
});

test.each([
  [['hello'], /"hello" is not Chinese/],
  [['--model', 'nowhere', '大学'], /cannot read nowhere: no such file/],
  [['--model', '.', '大学'], /model\.json is damaged/],
  [['--nbest', 'many', '大学'], /positive whole number/],
])('%j is a one-line error', (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'model.json'), '{\n"formatVersion":');
  const { status, stdout, stderr } = ugnlp(['translate', ...args], { cwd });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toMatch(message);
});
