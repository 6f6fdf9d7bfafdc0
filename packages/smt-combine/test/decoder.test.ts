import { train } from '@ug/ngram-lm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTables } from '../src/formats/phrase-table';
import { PhraseTable } from '../src/phrases/table';
import { orderScores } from '../src/phrases/word-order';
import { Decoder } from '../src/search/decoder';
import { dot, nameFeatures } from '../src/search/features';
import { learnText, TextCodec } from '../src/text/codec';
import { textFile } from './toy';

const codec = new TextCodec(learnText([], { from: 'xx', to: 'yy', segmentation: 'none', direction: 'forward' }));
const languageModel = train(['xyz', 'xxy', 'zy', 'yzxz'], { order: 3 });
const wordOrder = Float32Array.from({ length: 64 }, (_, i) => Math.sin(i) / 2);

const words = (letters, minLength, maxLength) => fc.array(fc.constantFrom(...letters), { minLength, maxLength });
/** Multiples of 1/256, which a table stores exactly. */
const logs = (length) =>
  fc.array(
    fc.integer({ min: -800, max: 0 }).map((n) => n / 256),
    { minLength: length, maxLength: length },
  );
const rules = fc.uniqueArray(
  fc.record({ source: words('abc', 1, 2), target: words('xyz', 1, 2), scores: logs(2), turns: logs(6) }),
  {
    minLength: 3,
    maxLength: 8,
    selector: ({ source, target }) => `${source} ${target}`,
  },
);
const weightVectors = fc.array(
  fc.integer({ min: -5, max: 10 }).map((n) => n / 10),
  { minLength: 16, maxLength: 16 },
);

/** The best score of every text, from every derivation in turn. */
function exhaustive(table, source, weights, limit) {
  const w = nameFeatures(weights);
  const order = orderScores(wordOrder, source);
  const best = new Map();
  const extend = (left, output, score, last) => {
    if (left.length === 0) {
      const total = score + w.languageModel[0] * languageModel.score(output);
      best.set(output.join(' '), Math.max(total, best.get(output.join(' ')) ?? -Infinity));
    }
    for (const start of left) {
      const matching = table.filter((rule) =>
        rule.source.every((word, i) => source[start + i] === word && left.includes(start + i)),
      );
      if (!matching.some((rule) => rule.source.length === 1))
        matching.push({ source: [source[start]], target: [source[start]] });
      for (const rule of matching) {
        const end = start + rule.source.length;
        if (Math.abs(start - last.end) > limit || (start > left[0] && end - left[0] > limit)) continue;
        const turn = start === last.end ? 0 : end === last.start ? 1 : 2;
        const rest = left.filter((i) => i < start || i >= end);
        let gain = w.phrases[0] - w.words[0] * rule.target.length - w.distortion[0] * Math.abs(start - last.end);
        gain += rule.scores ? dot(w.translation, rule.scores) + w.reordering[turn] * rule.turns[turn] : -w.unknown[0];
        gain += w.reordering[3 + turn] * (last.turns?.[3 + turn] ?? 0);
        for (let i = start; i < end; i++)
          for (const k of rest) gain += w.wordOrder[Number(k < i)] * order[i * source.length + k];
        extend(rest, [...output, ...rule.target], score + gain, { start, end, turns: rule.turns });
      }
    }
  };
  extend([...source.keys()], [], 0, { start: -1, end: 0 });
  return best;
}

async function decoderFor(table, weights, search) {
  const file = (field) =>
    textFile(
      field,
      table
        .map((rule) =>
          [rule.source, rule.target, rule[field].map(Math.exp)].map((each) => each.join(' ')).join(' ||| '),
        )
        .join('\n'),
    );
  const parts = {
    codec,
    table: new PhraseTable(await readTables(file('scores'), file('turns'))),
    languageModel,
    wordOrder,
  };
  return new Decoder(parts, weights, search);
}

test('without pruning, the n-best list is that of exhaustive search', async () => {
  const property = fc.asyncProperty(
    rules,
    words('abc', 1, 5),
    weightVectors,
    fc.nat(5),
    async (table, source, weights, distortionLimit) => {
      const decoder = await decoderFor(table, weights, {
        pops: Infinity,
        beam: Infinity,
        tableLimit: Infinity,
        distortionLimit,
      });
      const expected = exhaustive(table, source, weights, distortionLimit);
      const found = decoder.decode(source.join(' '), 20);
      const top = [...expected.values()].sort((a, b) => b - a).slice(0, 20);
      expect(found.map(({ score }) => score)).toEqual(top.map((score) => expect.closeTo(score, 4)));
      expect(new Set(found.map(({ text }) => text)).size).toBe(found.length);
      for (const { text, score, features } of found) {
        expect(score).toBeCloseTo(expected.get(text), 4);
        expect(dot(weights, features)).toBeCloseTo(score, 4);
      }
    },
  );
  await fc.assert(property, { numRuns: 60 });
});

test('the narrowest search still translates every word of a long text', async () => {
  const property = fc.asyncProperty(
    rules,
    words('abcq', 30, 80),
    weightVectors,
    fc.nat(30),
    async (table, source, weights, distortionLimit) => {
      const decoder = await decoderFor(table, weights, { pops: 1, beam: 1, tableLimit: 1, distortionLimit });
      const [{ text, score, features }] = decoder.decode(source.join(' '), 1);
      expect(text.split('q').length).toBe(source.join('').split('q').length);
      expect(features[2]).toBeGreaterThanOrEqual(source.length / 2);
      expect(dot(weights, features)).toBeCloseTo(score, 2);
    },
  );
  await fc.assert(property, { numRuns: 30 });
});
