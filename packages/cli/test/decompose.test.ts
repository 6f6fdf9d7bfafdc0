import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, ugnlp } from './run';

test('draws a tree', () => {
  expect(ugnlp(['decompose', '吕']).stdout).toBe('吕 ⿱ top to bottom\n├─ 口\n└─ 口\n');
  expect(ugnlp(['decompose'], { input: '吕口\n\n' }).stdout).toBe('⿱口口 口\n\n');
});

test('learns a codec that restores its corpus and unseen text', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'corpus.txt'), '木木木\n榆松\n');
  const learned = ugnlp(['decompose', 'learn', 'corpus.txt', '--min-count', '2', '--out', 'codec.json'], { cwd });
  expect(learned.stdout).toMatch(/^before: 3 types, 1 of them .*; 5 tokens\nafter: 3 types, .*; 7 tokens\n$/);

  const input = '榆 松\n\n<s1>▁𠮷\t\n';
  const encoded = ugnlp(['decompose', 'encode', '--codec', 'codec.json'], { cwd, input }).stdout;
  expect(encoded).toMatch(/^木 <s\d> ▁ 木 <s\d>\n/);
  expect(ugnlp(['decompose', 'decode', '--codec', 'codec.json'], { cwd, input: encoded }).stdout).toBe(input);
});

test.each([
  [['learn', 'missing.txt', '--out', 'new.json'], /cannot read missing.txt: no such file/],
  [['learn', 'codec.json', '--out', 'codec.json'], /codec.json exists/],
  [['encode', '--codec', 'codec.json', '榆'], /^error: codec.json: /],
])('%j is an error that loses nothing', (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'codec.json'), '{"format"');
  expect(ugnlp(['decompose', ...args], { cwd })).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(readFileSync(join(cwd, 'codec.json'), 'utf8')).toBe('{"format"');
});
