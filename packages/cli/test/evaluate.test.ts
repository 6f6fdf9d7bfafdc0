import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder, ugnlp } from './run';

function evaluate(command, files, input) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return ugnlp(['evaluate', ...[command].flat().flatMap((part, i) => (i === 0 ? part.split(' ') : part))], {
    cwd,
    input,
  });
}

test('scores standard input, with the tokeniser that the references need', () => {
  // The precisions are 6/7, 5/6, 4/5 and 3/4, so BLEU is (3/7)^¼.
  expect(
    evaluate('--reference r --metric bleu exact', { r: '\uFEFF新疆大学图书馆\r\n\r\n' }, '新疆大学图书室\n').stdout,
  ).toBe('bleu\t80.91\tnrefs:1|case:mixed|eff:no|tok:zh|smooth:exp\nexact\t0.00\tnrefs:1\n');
});

test('ranks candidates against several references', () => {
  const files = { n: 'a\tb\nc\tx\ty\nz\n', r: 'b\nc\nd\n', s: '\ny\n\n' };
  expect(evaluate('n --reference r --reference s --metric exact mrr', files).stdout).toBe(
    'exact\t33.33\tnrefs:var\nmrr\t0.500\n',
  );
});

test('compares later systems with the first', () => {
  const { stdout } = evaluate('a b --reference b --metric exact --json', {
    a: 'x\nn\n'.repeat(50),
    b: 'x\ny\n'.repeat(50),
  });
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { system: 'a', score: 50 },
    { system: 'b', score: 100, difference: { score: 50 }, pValue: 1 / 1001 },
  ]);
});

test('translates a test corpus with a model', () => {
  const model = fileURLToPath(new URL('../../nmt-core/test/fixtures/format-1', import.meta.url));
  const { stdout } = evaluate(['--test t --from ug --to zh --metric exact --model', model], {
    t: 'بىر تۆت\t一四\nبەش\t六\n',
  });
  expect(stdout).toBe('exact\t50.00\tnrefs:1\n');
});

test.each([
  ['a --reference r', 'a has 1 lines but r has 2'],
  ['a --reference empty', 'empty has no references'],
  ['missing --reference r', 'cannot read missing'],
  ['a', '--reference or --test'],
])('refuses %s', (command, message) => {
  expect(evaluate(command, { a: 'x\n', r: 'x\ny\n', empty: '' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
