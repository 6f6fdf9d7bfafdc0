import { expect, test } from 'vitest';
import { coverageOf } from '../src/search/attention';
import { beamSearch } from '../src/search/beam';
import { ensemble } from '../src/search/ensemble';
import { scoreTargets } from '../src/search/score';

/** A step function over the tokens 0 (the end), 1 and 2, whose next token depends on the last. */
function chain(table) {
  let id = 0;
  return (nodes, visit) => {
    for (const [index, { token }] of nodes.entries()) {
      const logs = table[token].map(Math.log);
      const above = (threshold) => [0, 1, 2].filter((next) => logs[next] > threshold);
      visit({ best: Math.max(...logs), logProbability: (next) => logs[next], above }, index, id++);
    }
  };
}

// '1' has 0.5 × 0.4 = 0.2, '2' has 0.4 × 0.9 = 0.36, and '12' has 0.5 × 0.6 × 0.9 = 0.27.
const TABLE = [
  [0.1, 0.5, 0.4],
  [0.4, 0, 0.6],
  [0.9, 0.1, 0],
];

function search(options, bounds = {}, table = TABLE) {
  const [found] = beamSearch(chain(table), [{ length: 6, ...bounds }], { margin: 9, lengthPenalty: 0, ...options });
  return found.map(({ tokens, logProbability }) => [tokens.join(''), Number(Math.exp(logProbability).toFixed(4))]);
}

test('a beam finds what greedy search misses', () => {
  expect(search({ beamSize: 1 })).toEqual([['12', 0.27]]);
  expect(search({ beamSize: 3 })).toEqual([
    ['2', 0.36],
    ['12', 0.27],
    ['1', 0.2],
  ]);
});

test('a beam may be wider than the vocabulary', () => {
  expect(search({ beamSize: 50 }).slice(0, 4)).toEqual([
    ['2', 0.36],
    ['12', 0.27],
    ['1', 0.2],
    ['', 0.1],
  ]);
});

test('the length penalty prefers the longer once (8/7)^α exceeds ln 0.27 / ln 0.36, at α = 1.86', () => {
  expect(search({ beamSize: 3, lengthPenalty: 1.8 })[0][0]).toBe('2');
  expect(search({ beamSize: 3, lengthPenalty: 1.9 })[0][0]).toBe('12');
});

test('a token is used no more often than allowed, even when all else is unlikely', () => {
  const stubborn = [0, 1, 2].map(() => [1e-9, 1 - 1e-9, 0]);
  expect(search({ beamSize: 1 }, { counts: new Map([[1, 2]]) }, stubborn)).toEqual([['11', 0]]);
  expect(search({ beamSize: 1 }, {}, stubborn)).toEqual([['111111', 1]]);
});

test('an ensemble averages probabilities', () => {
  const uniform = [0, 1, 2].map(() => [0.2, 0.4, 0.4]);
  const decoders = [TABLE, uniform].map((table) => ({ encode: () => () => chain(table) }));
  const [[score]] = scoreTargets(ensemble(decoders, 3).encode([[0]])(9), [[[1, 2, 0]]]);
  expect(Math.exp(score)).toBeCloseTo(0.45 * 0.5 * 0.55, 9);
});

test('coverage counts only the attention that a source token lacks', () => {
  expect(
    coverageOf([
      [0.9, 0.1],
      [0.6, 0.4],
    ]),
  ).toBeCloseTo(Math.log(0.5), 9);
});
