import { createMetric } from '@ug/mt-metrics';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSearch, mert } from '../src/tune/mert';
import { chooseMetric } from '../src/tune/metric';
import { mira } from '../src/tune/mira';
import { Pool } from '../src/tune/pool';
import { Random } from '../src/util/random';

const metric = createMetric();
const text = fc.array(fc.constantFrom(...'abc'), { minLength: 4, maxLength: 7 }).map((words) => words.join(' '));
const vector = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 3, maxLength: 3 });
const sentences = fc.array(
  fc.tuple(text, fc.array(fc.record({ text, features: vector }), { minLength: 1, maxLength: 6 })),
  { minLength: 1, maxLength: 5 },
);

function poolOf(list, scorer = metric) {
  const pool = new Pool(
    list.map(([reference]) => reference),
    scorer,
  );
  for (const [s, [, candidates]] of list.entries()) pool.add(s, candidates);
  return pool;
}

test("MERT's line search equals brute force", () => {
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  fc.assert(
    fc.property(sentences, vector, vector, (list, start, direction) => {
      const pool = poolOf(list);
      const at = (step) => pool.score(start.map((weight, i) => weight + step * direction[i]));
      // Steps are multiples of 2^-20, so that every sum is exact and candidates that tie do so on both sides.
      const exact = (step) => Math.round(step * 2 ** 20) / 2 ** 20;
      const crossings = list.flatMap(([, all]) =>
        all.flatMap(({ features: a }) =>
          all.map(({ features: b }) => (dot(start, a) - dot(start, b)) / (dot(direction, b) - dot(direction, a))),
        ),
      );
      const corners = [...new Set([-4, 4, ...crossings.filter((step) => Math.abs(step) < 4)])].sort((a, b) => a - b);
      const best = Math.max(...corners.slice(1).map((corner, i) => at(exact((corner + corners[i]) / 2))));
      const line = new LineSearch(pool);
      line.moveTo(start);
      const { step, score } = line.search(direction, -4, 4);
      expect(score).toBeCloseTo(best, 9);
      expect(at(exact(step))).toBeCloseTo(best, 9);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['MERT', 4, (pool, start, random) => mert(pool, start, random, { restarts: 2, reach: 2 })],
  ['MIRA', 60, mira],
])('%s finds the one telling feature among %i', (_, width, optimize) => {
  const random = new Random(1);
  const candidate = (right) => ({
    text: right ? 'a b c d' : 'a b x y',
    features: Array.from({ length: width }, (_, i) => (i === 1 ? Number(right) : random.within(1))),
  });
  const sample = () =>
    poolOf(Array.from({ length: 200 }, () => ['a b c d', [false, false, true, false].map(candidate)]));
  const start = Array.from({ length: width }, (_, i) => (i === 0 ? 0.3 : 0));
  const [tuning, fresh] = [sample(), sample()];
  expect(fresh.score(start)).toBeLessThan(60);
  expect(fresh.score(optimize(tuning, start, random))).toBeGreaterThan(95);
});

test('names are too short for BLEU, so they are tuned for chrF', () => {
  expect(chooseMetric(['喀什', '和田', '乌鲁木齐'], 'zh').name).toBe('chrf');
  expect(chooseMetric(['打开这个文件'], 'zh-Hans').name).toBe('bleu');
});
