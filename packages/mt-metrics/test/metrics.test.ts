import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../src';

const { bleu, bleuFromStatistics, bleuStatistics, chrf, pairedBootstrap, tokenize } = library;

describe('equals sacreBLEU 2.6.0', () => {
  const hypotheses = [
    'The cat sat on the mat, twice.',
    '新疆大学成立于1924年。',
    'It costs 3,000.50 &amp; more',
    '',
    '“𠮷𠮷林”—吉林…',
  ];
  const two = [
    ['The cat sat on a mat, twice.', 'A cat sat on the mat.'],
    ['新疆大学于 1924 年成立。', '新疆大学创建于1924年'],
    ['It costs 3,000.50 & no more', 'it costs more'],
    ['Nothing', '无'],
    ['“𠮷𠮷林”——吉林…', '吉林'],
  ];
  const one = two.map(([first]) => first!);

  test.each([
    ['13a', 47.390705, 70.228043],
    ['zh', 56.491121, 64.070559],
    ['char', 72.169699, 82.565393],
    ['none', 30.401266, 47.699167],
  ] as const)('in BLEU with %s', (tokenize, first, both) => {
    expect(bleu(hypotheses, one, { tokenize }).score).toBeCloseTo(first, 5);
    expect(bleu(hypotheses, two, { tokenize }).score).toBeCloseTo(both, 5);
  });

  test('in lower-case BLEU, sentence BLEU and chrF', () => {
    const shouted = hypotheses.map((text) => text.toUpperCase());
    expect(bleu(shouted, two, { lowercase: true }).score).toBeCloseTo(68.938907, 5);
    expect(bleuFromStatistics(bleuStatistics(['a b c'], ['a x c d'])[0]!, true)).toBeCloseTo(24.840753, 5);
    expect(chrf(hypotheses, one).score).toBeCloseTo(66.869393, 5);
    expect(chrf(hypotheses, two).score).toBeCloseTo(66.869393, 5);
  });
});

test('the tokeniser equals the substitutions of mteval-v13a', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."..,--12aZ '(_/é") }), (text) => {
      const spaced = ` ${text} `
        .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
        .replace(/(\D)([.,])/g, '$1 $2 ')
        .replace(/([.,])(\D)/g, ' $1 $2')
        .replace(/(\d)-/g, '$1 - ');
      expect(tokenize(text)).toEqual(spaced.split(' ').filter(Boolean));
    }),
    { numRuns: 2000 },
  );
});

test('matches are clipped as by counting strings', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '𠮷'), maxLength: 30 });
  const ngrams = (of: string, n: number) => [...of].slice(n - 1).map((_, i) => [...of].slice(i, i + n).join(''));
  const count = (of: string, ngram: string) => ngrams(of, [...ngram].length).filter((each) => each === ngram).length;
  fc.assert(
    fc.property(text, text, text, (found, first, second) => {
      const clipped = (ngram: string) =>
        Math.min(count(found, ngram), Math.max(count(first, ngram), count(second, ngram)));
      const matches = [1, 2, 3, 4].map((n) =>
        [...new Set(ngrams(found, n))].reduce((sum, each) => sum + clipped(each), 0),
      );
      const shared = [first, second];
      const [, again] = bleuStatistics([first, found], [shared, shared], { tokenize: 'char' });
      expect(again!.slice(2, 6)).toEqual(matches);
    }),
  );
});

test('short texts score 0, and uneven references are signed as such', () => {
  expect(bleu(['a b', ''], ['a b', ['c', 'd']])).toEqual({ score: 0, signature: expect.stringMatching(/^nrefs:var/) });
  expect(chrf([''], ['']).score).toBe(0);
});

describe('paired bootstrap', () => {
  const references = Array.from({ length: 400 }, (_, i) => `a b c d ${i}`);
  const rightIn = (count: number) => references.map((text, i) => (i < count ? text : 'a b'));

  test('has the interval of a binomial', () => {
    // 100 of 400 sentences are gained: 25 ± 1.96 · 100 · √(0.25 · 0.75 / 400) = 25 ± 4.24.
    const { difference, pValue, signature } = pairedBootstrap(rightIn(100), rightIn(200), references, {
      metric: 'exact',
    });
    expect(difference.score).toBe(25);
    expect(Math.abs(difference.interval[0] - 20.76)).toBeLessThan(0.6);
    expect(Math.abs(difference.interval[1] - 29.24)).toBeLessThan(0.6);
    expect(pValue).toBe(1 / 1001);
    expect(signature).toBe('nrefs:1|bs:1000|seed:12345');
  });

  test.each(['bleu', 'chrf'] as const)('finds no difference in %s between a system and itself', (metric) => {
    const { system, difference, pValue } = pairedBootstrap(rightIn(200), rightIn(200), references, { metric });
    expect(system.score).toBe({ bleu, chrf }[metric](rightIn(200), references).score);
    expect([difference.interval, pValue]).toEqual([[0, 0], 1]);
  });
});

test.each([
  [() => bleu(['a'], ['a', 'b']), /1 hypotheses but 2 references/],
  [() => chrf([], []), /no hypotheses/],
  [() => bleu(['a'], [[]]), /hypothesis 1 has no reference/],
  [() => bleu(['a'], ['a'], { tokenize: 'intl' as never }), /not 'intl'/],
  [() => pairedBootstrap(['a'], ['a'], ['a'], { samples: 0 }), /samples/],
  [() => pairedBootstrap(['a'], ['a'], ['a'], { metric: 'ter' as never }), /not 'ter'/],
])('refuses bad input: %#', (run, message) => expect(run).toThrow(message));

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const evaluate = (code: string) => new Function(...Object.keys(library), `return ${code}`)(...Object.values(library));
test.each(Array.from(readme.matchAll(/^(.+); \/\/ (.+)$/gm), (match) => match.slice(1)))('README: %s', (code, result) =>
  expect(evaluate(code)).toEqual(evaluate(result)),
);
