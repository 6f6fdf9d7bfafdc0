import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cached } from '../src/scale/cache';
import { withJournal } from '../src/scale/journal';
import { inOrder } from '../src/scale/order';
import { manyNames } from './names';
import { scratchFolder, ugnlp } from './run';

/** Upper-cases texts, and lists those that it was asked about. */
function recorder() {
  const asked = [];
  const answer = async (texts) => {
    asked.push(...texts);
    await tick();
    return texts.map((text) => text.toUpperCase());
  };
  return { asked, answer };
}

test('results keep their order however the work ends', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(5)), fc.integer({ min: 1, max: 6 }), async (delays, concurrency) => {
      const work = async ([i, delay]) => {
        while (delay-- > 0) await tick();
        return i;
      };
      const results = [];
      for await (const result of inOrder(delays.entries(), work, concurrency)) results.push(result);
      expect(results).toEqual([...delays.keys()]);
    }),
  );
});

test('a slow reader holds the input back', async () => {
  let read = 0;
  function* endless() {
    for (;;) yield read++;
  }
  const results = inOrder(endless(), (item) => item, 4);
  await results.next();
  for (let i = 0; i < 100; i++) await tick();
  expect(read).toBeLessThan(20);
  await results.return();
});

test('a text is asked about once, even while its answer is on the way', async () => {
  const { asked, answer } = recorder();
  const once = cached(answer);
  expect(await Promise.all([once(['a', '__proto__', 'a']), once(['c', 'a'])])).toEqual([
    ['A', '__PROTO__', 'A'],
    ['C', 'A'],
  ]);
  expect(await once(['c', '__proto__'])).toEqual(['C', '__PROTO__']);
  expect(asked).toEqual(['a', '__proto__', 'c']);
});

test('a full cache forgets what was used least lately', async () => {
  const { asked, answer } = recorder();
  const once = cached(answer, 150);
  for (const text of 'abacab') await once([text]);
  expect(asked.join('')).toBe('abcb');
});

test.each([
  ['the same input', 'key', 'abcde', 'de'],
  ['an input that was edited', 'key', 'axcde', 'xcde'],
  ['other settings', 'other', 'abcde', 'abcde'],
])('a journal saves what it can for %s', async (_, key, texts, expected) => {
  const path = join(scratchFolder(), 'journal');
  const stopped = (key, batches) =>
    withJournal(path, key, recorder().answer, async (answer) => {
      await Promise.all(batches.map((batch) => answer([...batch])));
      throw new Error('stopped');
    });
  await expect(stopped('key', ['a', 'b'])).rejects.toThrow('stopped');
  appendFileSync(path, '\n["c","wro');
  await expect(stopped('key', ['abc'])).rejects.toThrow('stopped');

  const { asked, answer } = recorder();
  await withJournal(path, key, answer, async (resumed) => {
    const answers = await Promise.all([resumed([...texts.slice(0, 2)]), resumed([...texts.slice(2)])]);
    expect(answers.flat().join('')).toBe(texts.toUpperCase());
  });
  expect(asked.join('')).toBe(expected);
  expect(existsSync(path)).toBe(false);
});

test('--workers changes nothing in the output or the warnings', () => {
  const input = [...manyNames(200), '', 'hello', ...manyNames(50)].join('\n');
  const args = ['translate', '--system', 'lexicon', '--json'];
  const alone = ugnlp(args, { input });
  expect(alone.stdout.split('\n')).toHaveLength(253);
  expect(alone.stderr).toMatch(/^warning: line 202: /);
  expect(ugnlp([...args, '--workers', '2'], { input })).toEqual(alone);
});

test('--workers changes nothing in what is mined', () => {
  const names = ['和田市教育局', '新疆大学', '喀什市第三中学'];
  const input = names.map((name) => `昨天，${name}举行了会议。\n`.repeat(100)).join('');
  const args = ['mine', '--system', 'lexicon', '--min-confidence', '0'];
  const alone = ugnlp(args, { input });
  expect(alone.stdout.match(/^[^\t\n]+/gm)).toEqual(names);
  expect(ugnlp([...args, '--workers', '2'], { input })).toEqual(alone);
});

test("a thread's error is one line", () => {
  expect(ugnlp(['translate', '--workers', '2', '--from', 'en'], { input: '银行\n' })).toEqual({
    status: 1,
    stdout: '',
    stderr: 'error: names translate between zh and ug, not "en"\n',
  });
});
