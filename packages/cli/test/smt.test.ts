import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder, ugnlp } from './run';

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  return { cwd, run: (command, input = '') => ugnlp(command.split(' '), { cwd, input }) };
}

test('trains a model that translates, lists, combines and exports', () => {
  const { cwd, run } = folderWith({ 'pairs.tsv': '书\tكىتاب\n笔\tقەلەم\n新\tيېڭى\n新书\tيېڭى كىتاب\n' });
  const train = 'smt train --train pairs.tsv --dev pairs.tsv --from ug --to zh --columns zh,ug --out model';
  expect(run(train)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/saved model: chrf 100\.00/),
  });
  expect(run(train)).toMatchObject({ status: 1, stderr: 'error: model already holds a model; --force replaces it\n' });
  const input = 'يېڭى قەلەم\n\nكىتاب\n';
  expect(run('translate --model model', input).stdout).toBe('新笔\n\n书\n');
  const list = run('smt nbest --model model --nbest 2', input).stdout;
  expect(list).toMatch(
    /^0 \|\|\| 新笔 \|\|\| languageModel= .*\n0 \|\|\| 笔新 .*\n1 \|\|\| {2}\|\|\| .*\n2 \|\|\| 书 /,
  );
  writeFileSync(join(cwd, 'list.gz'), gzipSync(list));
  expect(run('combine model list.gz', input).stdout).toBe('新笔\n\n书\n');
  expect(run('smt export --model model --out moses').status).toBe(0);
  expect(readFileSync(join(cwd, 'moses', 'alignment'), 'utf8')).toBe('0-0\n0-0\n0-0\n0-0 1-1\n');
});

test('combines lists of any format, with and without tuning', () => {
  const { run } = folderWith({
    'good.nbest': '0 ||| 请打开这个文件 ||| LM0= -1 ||| -1\n0 ||| 请打开这个窗口 ||| LM0= -2 ||| -2\n',
    'a.txt': Buffer.from('\uFEFF请打开这个窗口\r\n\r\n', 'utf16le'),
    'b.jsonl': '{"candidates":[{"text":"请打开这个窗口","score":0}]}\n',
    'dev.tsv': 'ھۆججەتنى ئېچىڭ\t请打开这个文件\n',
    'long.txt': '甲\n乙\n',
    'bad.nbest': '0 ||| 甲 ||| LM0= -1 ||| -1\n1 ||| 乙\n',
  });
  const systems = 'good.nbest a.txt b.jsonl';
  expect(run(`combine ${systems}`).stdout).toBe('请打开这个窗口\n');
  expect(run(`combine tune ${systems} --dev dev.tsv --from ug --to zh --out weights.json`).status).toBe(0);
  expect(JSON.parse(run(`combine ${systems} --weights weights.json --json`).stdout)).toMatchObject({
    text: '请打开这个文件',
    candidates: [{ systems: [0] }],
  });
  expect(run('combine a.txt --weights weights.json').stderr).toBe(
    'error: weights.json: the weights were tuned for 3 systems, not 1\n',
  );
  expect(run('combine long.txt good.nbest').stderr).toBe('error: long.txt has 2 sentences, but good.nbest has 1\n');
  expect(run('combine bad.nbest long.txt').stderr).toMatch(/^error: bad\.nbest, line 2: expected/);
});
