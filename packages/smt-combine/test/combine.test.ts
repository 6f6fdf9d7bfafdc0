import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { combine, tuneCombiner } from '../src';
import { blend } from '../src/combine/blend';
import { AGREEMENT, poolLists, SYSTEMS } from '../src/combine/consensus';

const listOf = (...texts) => texts.map((text, rank) => ({ text, score: -rank }));

test('consensus features are those worked out on paper', () => {
  const second = [
    { text: 'a b', score: Math.log(3) },
    { text: 'a c', score: 0 },
  ];
  const [{ features }] = poolLists([listOf('a a b'), second], [1, 1], false);
  // The second system has a for sure, never a second a, and b and "a b" three times in four.
  const agreement = [(3 + 1.75) / 2, (2 + 0.75) / 2, 1 / 2, 0];
  const disagreement = [3, 2, 1, 0].map((total, n) => total - agreement[n]);
  expect(features.slice(AGREEMENT, SYSTEMS)).toEqual(
    [...agreement, ...disagreement].map((value) => expect.closeTo(value, 9)),
  );
  expect(features.slice(SYSTEMS)).toEqual([0, 6 / 4, -5, expect.closeTo(2.5 / 4, 9)]);
});

test('minimum Bayes risk picks the translation that is closest to the others', () => {
  const ranked = combine([
    listOf('关闭这个文件', '打开这个文件 '),
    listOf('打开那个文件', '打 开 这 个 文 件'),
    listOf('打开这个窗口', '打开这个文件'),
  ]);
  expect(ranked[0]).toMatchObject({ text: '打开这个文件', systems: [0, 1, 2] });
  expect(ranked).toHaveLength(4);
});

test('the ranking holds every text once, whatever the order of the lists and the origin of their scores', () => {
  const lists = fc.array(
    fc.array(fc.record({ text: fc.stringMatching(/^[甲乙丙]{0,6}$/), score: fc.integer({ min: -9, max: 9 }) })),
    { maxLength: 4 },
  );
  const scores = (all) => Object.fromEntries(combine(all).map(({ text, score }) => [text, score]));
  fc.assert(
    fc.property(lists, (all) => {
      const texts = new Set(
        all
          .flat()
          .map(({ text }) => text)
          .filter(Boolean),
      );
      expect(
        combine(all)
          .map(({ text }) => text)
          .sort(),
      ).toEqual([...texts].sort());
      const shifted = scores(
        all.toReversed().map((list) => list.toReversed().map(({ text, score }) => ({ text, score: score - 1e4 }))),
      );
      for (const [text, score] of Object.entries(scores(all))) expect(shifted[text]).toBeCloseTo(score, 9);
    }),
  );
});

test('tuning learns to trust the one good system over two that agree', () => {
  const lists = (n) => [listOf(`a b ${n} z w`), listOf(`a b ${n} c d`, `a b ${n} z w`), listOf(`a b ${n} z w`)];
  const numbers = [1, 2, 3, 4];
  const tuned = tuneCombiner([...numbers.map(lists), [[], [], []]], [...numbers.map((n) => `a b ${n} c d`), 'a'], {
    to: 'en',
  });
  const combiner = JSON.parse(JSON.stringify(tuned));
  expect(combine(lists(9))[0].text).toBe('a b 9 z w');
  expect(combine(lists(9), combiner)[0].text).toBe('a b 9 c d');
  expect(() => combine(lists(9).slice(1), combiner)).toThrow('tuned for 3 systems, not 2');
});

test('a score that is not a number is refused', () => {
  expect(() => combine([[{ text: 'a', score: Number.NaN }]])).toThrow(/bad list: 0\.0\.score/);
});

test("a blend takes each stretch from the majority, with the donor's spacing", () => {
  const lists = ['a b c d e, f g h i j', 'x b c d e f g h i j', 'a b c d e f g h i y'].map((text) => listOf(text));
  expect(poolLists(lists, [1, 1, 1], true).at(-1)).toMatchObject({ text: 'a b c d e f g h i j', systems: [] });
});

test('a blend never loses or doubles a number, a placeholder or a bracket', () => {
  const text = fc
    .array(fc.constantFrom('甲', '乙', '丙', ' 7 ', ' %s ', '（', '）'), { maxLength: 9 })
    .map((parts) => parts.join(''));
  const literals = (each) => each.match(/[7%（）]/g)?.sort();
  fc.assert(
    fc.property(text, fc.array(text), fc.constantFrom(1, -1), (start, donors, sign) => {
      expect(literals(blend(start, donors, ({ length }) => sign * length))).toEqual(literals(start));
    }),
  );
});
