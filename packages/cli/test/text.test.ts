import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { MAIN, ugnlp } from './run';

test('syllabify marks the syllables and keeps the rest', () => {
  expect(ugnlp(['syllabify', '--separator', '|'], { input: 'ئانا، دوستلۇق!\n\n1990-yili 新疆\n' }).stdout).toBe(
    'ئا|نا، دوست|لۇق!\n\n1990-yi|li 新疆\n',
  );
});

test('syllabify --json gives the types', () => {
  const [word] = JSON.parse(ugnlp(['syllabify', '--json', 'dostluq']).stdout);
  expect(word.syllables.map(({ type }) => type)).toEqual(['CVCC', 'CVC']);
});

test('convert keeps letters that straddle two pieces of a long stream', () => {
  const { stdout } = ugnlp(['convert', '--to', 'latin'], { input: 'شىنجاڭ\r\n'.repeat(30_000) });
  expect(stdout).toBe('shinjang\n'.repeat(30_000));
});

test('a line may end in any of the three ways, also across two pieces of a stream', async () => {
  const child = spawn(process.execPath, [MAIN, 'convert', '--to', 'cyrillic']);
  child.stdin.write('ana\r');
  expect(String(await once(child.stdout, 'data'))).toBe('ана\n');
  child.stdin.end('\nata\r\rbala\n\nsu');
  expect((await child.stdout.toArray()).join('')).toBe('ата\n\nбала\n\nсу\n');
});

test('convert answers a line before its input ends, and stops quietly when its reader does', async () => {
  const child = spawn(process.execPath, [MAIN, 'convert', '--to', 'cyrillic']);
  child.stdin.write('ana\n');
  expect(String(await once(child.stdout, 'data'))).toBe('ана\n');
  child.stdout.destroy();
  child.stdin.end('ata\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
