import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverageOf } from '../src/search/attention';
import { ensemble } from '../src/search/ensemble';
import { Prefix, score, walkAll } from '../src/search/prefix';
import { scoreTargets, search as searchWith } from './walks';

/** A step function whose next token depends on the last; token 0 is the end. It adds each token that it reads to `read`. */
function chain(table, read = []) {
  let id = 0;
  return (nodes, visit) => {
    for (const [index, { token }] of nodes.entries()) {
      const logs = table[token].map(Math.log);
      const top = (most, margin) =>
        [...logs.keys()]
          .filter((next) => logs[next] > Math.max(...logs) - margin)
          .sort((a, b) => logs[b] - logs[a])
          .slice(0, most);
      read.push(token);
      visit({ logProbability: (next) => logs[next], top }, index, id++);
    }
  };
}

// '1' has 0.5 × 0.4 = 0.2, '2' has 0.4 × 0.9 = 0.36, and '12' has 0.5 × 0.6 × 0.9 = 0.27.
const TABLE = [
  [0.1, 0.5, 0.4],
  [0.4, 0, 0.6],
  [0.9, 0.1, 0],
];

function search(options, table = TABLE, read = []) {
  return searchWith(chain(table, read), 6, { margin: 9, ...options }).map(({ tokens, logProbability }) => [
    tokens.filter(Boolean).join(''),
    Number(Math.exp(logProbability).toFixed(4)),
  ]);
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

test('the length penalty lets no loop that was cut off beat a likelier translation that ended', () => {
  const looping = (again) => [
    [0, 0.6, 0.4],
    [1 - again, again, 0],
    [1, 0, 0],
  ];
  // 0.6 × 0.9⁵ is under 0.4, and 0.6 × 0.95⁵ over it.
  expect(search({ beamSize: 2, lengthPenalty: 2 }, looping(0.9))).toEqual([['2', 0.4]]);
  expect(search({ beamSize: 2, lengthPenalty: 2 }, looping(0.95))[0]).toEqual(['111111', 0.4643]);
});

test('a translation that ended comes back after loops have pushed it out of the beam', () => {
  const table = [
    [0.1, 0.9, 0],
    [0, 0.55, 0.45],
    [0, 0.55, 0.45],
  ];
  expect(search({ beamSize: 2, lengthPenalty: 2 }, table)).toEqual([['', 0.1]]);
});

test('a token is used no more often than allowed, even when all else is unlikely', () => {
  const stubborn = [0, 1, 2].map(() => [1e-9, 1 - 1e-9, 0]);
  expect(search({ beamSize: 1, counts: new Map([[1, 2]]) }, stubborn)).toEqual([['11', 0]]);
  expect(search({ beamSize: 1 }, stubborn)).toEqual([['111111', 1]]);
});

test('the best hypothesis alone is the first of the whole beam', () => {
  const row = fc
    .array(fc.integer({ min: 1, max: 30 }), { minLength: 5, maxLength: 5 })
    .map((weights) => weights.map((weight) => weight ** 3 / weights.reduce((sum, each) => sum + each ** 3, 0)));
  const options = fc.record({ beamSize: fc.integer({ min: 1, max: 4 }), margin: fc.constantFrom(0.5, 2, 9) });
  fc.assert(
    fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), options, (table, options) => {
      expect(search({ ...options, bestOnly: true }, table)[0]).toEqual(search(options, table)[0]);
    }),
    { numRuns: 1000 },
  );
});

test('a sure translation is found without reading any other prefix', () => {
  const sure = [
    [0.05, 0.9, 0.05],
    [0.05, 0.05, 0.9],
    [0.9, 0.05, 0.05],
  ];
  const read = [];
  expect(search({ beamSize: 4, bestOnly: true }, sure, read)).toEqual([['12', 0.729]]);
  expect(read).toEqual([0, 1, 2]);
});

test('a prefix is read once, however many targets and walks have it', () => {
  const root = new Prefix(0, { beamSize: 1, margin: 9 });
  const targets = [root.extend([1, 2, 0]), root.extend([1, 0]), root.extend([2, 0])];
  function* inTurn() {
    for (const target of targets) yield* score([target]);
  }
  const read = [];
  walkAll(chain(TABLE, read), [inTurn()]);
  expect(read).toEqual([0, 1, 2, 2]);
  expect(targets.map(({ logProbability }) => Math.exp(logProbability).toFixed(2))).toEqual(['0.27', '0.20', '0.36']);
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
