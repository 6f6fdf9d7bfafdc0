import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../package.json';
import { MAIN, scratchFolder, ugnlp } from './run';

/** The help of a command and of all those under it. */
function helpsUnder(path) {
  const { stdout } = ugnlp([...path, '--help']);
  const names = stdout.match(/^Commands:\n(.+\n)+/m)?.[0].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  return [[path.join(' '), stdout], ...names.flatMap((name) => helpsUnder([...path, name]))];
}

test('every command has help with examples', () => {
  const helps = helpsUnder([]);
  expect(helps.map(([name]) => name)).toEqual(expect.arrayContaining(['translate', 'smt import', 'decompose learn']));
  for (const [name, help] of helps) expect(help, name).toMatch(/\nExamples:\n {2}ugnlp /);
  expect(ugnlp(['smt', 'train', '--version']).stdout).toBe(`${version}\n`);
});

test.each([
  ['translate --jsno', 'Did you mean --json?'],
  ['convert --too latin', 'Did you mean --to?'],
  ['smt train --trian pairs.tsv', 'Did you mean --train?'],
  ['convert ana', "required option '--to <script>' not specified"],
  ['translate --model missing 学校', 'cannot read missing: no such file'],
])('ugnlp %s says %j', (line, message) => {
  const { status, stdout, stderr } = ugnlp(line.split(' '));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr).toMatch(/^error: .*\n(\(Did you mean.*\n)?$/);
});

test.each([
  ['csv', []],
  ['xlsx', []],
  ['csv', ['--workers', '2']],
])('Ctrl-C on a %s file %j stops at once, quietly, and leaves no file', async (format, options) => {
  const cwd = scratchFolder();
  const rows = Array.from({ length: 50_000 }, (_, i) => [`喀什市第${i + 1}中学`]);
  const { createWorkbook } = await import('../src/sheet/xlsx/create');
  writeFileSync(join(cwd, 'names'), format === 'csv' ? rows.join('\n') : await createWorkbook(rows));
  const args = ['translate', '--input', 'names', '--output', `out.${format}`, ...options];
  const child = spawn(process.execPath, [MAIN, ...args], { cwd });
  const stderr = child.stderr.toArray();
  await expect.poll(() => readdirSync(cwd), { timeout: 60_000 }).toContain(`out.${format}.partial`);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect([readdirSync(cwd), await stderr]).toEqual([['names'], []]);
});
