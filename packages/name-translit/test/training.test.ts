import { train } from '@ug/ngram-lm';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadNameModel, saveNameModel, trainNameModel, transliterate } from '../src';
import { align } from '../src/pairs/align';
import { fitWeights } from '../src/pairs/fit';
import { bestPaths } from '../src/pairs/search';

// An invented convention, in which لا is 拉 at the end of a name and 腊 elsewhere.
const SYLLABLES = { با: '巴', دى: '迪', مۇ: '木', سا: '萨', لا: '腊', تو: '托' };
const ALL = Object.keys(SYLLABLES)
  .flatMap((a, _, keys) => keys.flatMap((b) => keys.map((c) => [a, b, c])))
  .map((parts) => ({
    ug: parts.join(''),
    zh: parts
      .map((part) => SYLLABLES[part])
      .join('')
      .replace(/腊$/, '拉'),
  }));
const isHeldOut = (_, i) => i % 7 === 0;
const model = trainNameModel(ALL.filter((pair, i) => !isHeldOut(pair, i)));
const first = (text, to, own = model) => transliterate(text, { to, model: own })[0].text;

describe('a trained model', () => {
  test('spells names that it has not seen, both ways', () => {
    const unseen = ALL.filter(isHeldOut);
    expect(unseen.map(({ ug, zh }) => ({ ug: first(zh, 'ug'), zh: first(ug, 'zh') }))).toEqual(unseen);
  });

  test('gives the same scores after saving and after being sent to a worker', () => {
    const spell = (own) => transliterate('لالالا', { to: 'zh', nbest: 5, model: own });
    expect(spell(loadNameModel(saveNameModel(model)))).toEqual(spell(model));
    expect(spell(structuredClone(model))).toEqual(spell(model));
  });

  test('remembers its pairs, and the words of full names, from five copies of one line', () => {
    const tiny = trainNameModel(Array(5).fill({ ug: 'Adil Memet', zh: '雅迪尔•麦麦提' }));
    expect(first('مەمەت', 'zh', tiny)).toBe('麦麦提');
    expect(first('雅迪尔·麦麦提', 'ug', tiny)).toBe('ئادىل مەمەت');
    expect(transliterate('كامىل', { to: 'zh', model: tiny }).every(({ score }) => score < -1)).toBe(true);
  });

  test('names a bad pair, or skips it on request', () => {
    const pairs = [ALL[0], { ug: 'a@@ b', zh: '<unk>' }];
    expect(() => trainNameModel(pairs)).toThrow(/^Pair 2: /);
    const skipped = [];
    trainNameModel(pairs, { onSkip: (index) => skipped.push(index) });
    expect(skipped).toEqual([1]);
    expect(() => trainNameModel([])).toThrow(/no pairs/);
  });

  test.each([
    [(json) => json.slice(0, 100), /cut short/],
    [() => '{}', /not a transliteration model/],
    [(json) => json.replace('"version": 1', '"version": 9'), /version 9/],
    [(json) => json.replace('"joint"', '"x"'), /"ngrams.joint"/],
    [(json) => json.replace(/("contexts": \{\s+"zh": ")..../, '$1'), /"contexts.zh"/],
  ])('refuses a damaged file %#', (damage, message) =>
    expect(() => loadNameModel(damage(saveNameModel(model)))).toThrow(message),
  );
});

test('alignment finds the syllables, and no evidence for a translation', () => {
  const alignments = align([...ALL, { ug: 'كۆكتېرەك', zh: '巴迪' }]);
  expect(alignments.slice(0, -1).map(({ units }) => units.map(({ ug }) => ug))).toEqual(
    ALL.map(({ ug }) => ug.match(/../g)),
  );
  expect(alignments[0].evidence).toBeGreaterThan(0);
  expect(alignments.at(-1).evidence).toBeLessThan(0);
});

test('the search finds the same best paths as trying every one', () => {
  const ngrams = train(['abc', 'abb', 'cab', 'ca'], { order: 3 });
  const choices = fc.subarray(['a', 'b', 'c'], { minLength: 1 });
  fc.assert(
    fc.property(fc.array(choices, { minLength: 1, maxLength: 3 }), (slots) => {
      const lattice = slots.map((tokens) => tokens.map((token) => ({ id: ngrams.id(token), length: 1, bonus: 0 })));
      const texts = slots.reduce((heads, tokens) => heads.flatMap((head) => tokens.map((token) => head + token)), ['']);
      const expected = texts.map((text) => ngrams.score(text)).sort((a, b) => b - a);
      const found = bestPaths(ngrams, lattice, [], 27).map(({ score }) => score);
      expect(found.slice(0, 5)).toEqual(expected.slice(0, 5).map((score) => expect.closeTo(score)));
    }),
  );
});

test('a fitted weight is the log of the odds', () => {
  const choices = [true, true, true, false].map((right) => ({ features: [[1], [0]], right: [right, !right] }));
  expect(fitWeights(choices, [0], 1e-9)[0]).toBeCloseTo(Math.log(3), 1);
});
