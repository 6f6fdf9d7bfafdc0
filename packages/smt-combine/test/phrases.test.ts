import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignWords } from '../src/align/align';
import { encodeCorpus, link } from '../src/align/corpus';
import { growDiagFinalAnd } from '../src/align/symmetrize';
import { formatPharaoh, readPharaoh } from '../src/formats/pharaoh';
import { AlignmentGrid } from '../src/phrases/extract';
import { buildPhraseTable } from '../src/phrases/score';
import { PhraseTable } from '../src/phrases/table';
import { learnText, TextCodec } from '../src/text/codec';
import { PAIRS, textFile, WORDS } from './toy';

function corpusOf(pairs, segmentation) {
  return encodeCorpus(
    pairs,
    new TextCodec(learnText(pairs, { from: 'ug', to: 'zh', segmentation, direction: 'forward' })),
  );
}

test('alignment follows a verb that moves, and links a number to its copy', () => {
  const lines = [...formatPharaoh(alignWords(corpusOf([...PAIRS, ...WORDS], 'word'), 'near'))];
  expect(PAIRS[0][1]).toBe('学生购买0新书。');
  expect(lines[0]).toBe('0-0 0-1 1-4 2-5 3-6 4-2 4-3 5-7');
});

test('grow-diag-final-and grows from the intersection and adds only links between free words', () => {
  // 0-0 is agreed and 1-1 touches it; 3-3 is free on both sides; 2-3 would give target word 3 a second link.
  expect(growDiagFinalAnd([0, 1, -1, -1, 3], [0, -1, -1, 3])).toEqual([link(0, 0), link(1, 1), link(3, 3)]);
});

test('extraction gives exactly the pairs that are consistent with the alignment', () => {
  const points = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(6)), { selector: String, maxLength: 8 });
  const spans = (length, most) =>
    [...Array(length).keys()].flatMap((a) => [...Array(Math.min(most, length - a)).keys()].map((n) => [a, a + n + 1]));
  fc.assert(
    fc.property(points, fc.integer({ min: 1, max: 7 }), (links, most) => {
      const expected = spans(6, most).flatMap(([a, b]) =>
        spans(7, most)
          .filter(
            ([c, d]) =>
              links.some(([i]) => i >= a && i < b) && links.every(([i, j]) => (i >= a && i < b) === (j >= c && j < d)),
          )
          .map((target) => String([a, b, ...target])),
      );
      const grid = new AlignmentGrid();
      grid.load(
        Int32Array.from(links, ([i, j]) => link(i, j)),
        6,
        7,
      );
      const found = [];
      grid.extract(most, most, (...span) => found.push(String(span)));
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

test('scores are those worked out on paper', async () => {
  const corpus = corpusOf(
    [
      ['a b', 'y x'],
      ['a', 'x'],
      ['a', 'z'],
    ],
    'none',
  );
  const table = new PhraseTable(
    buildPhraseTable(corpus, await readPharaoh(textFile('links', '0-1 1-0\n0-0\n0-0'), corpus), 7),
  );
  const { first } = [...table.entries()].find(({ source }) => String(source) === '0');
  expect(table.target(first).map((id) => table.targetWords.words[id])).toEqual(['x']);
  // Four pairs, three of them seen once and a-x twice: the discount is 3 / (3 + 2 + 1).
  const [inverse, direct] = [(2 - 0.5 + (0.5 * 1 * 2) / 4) / 2, (2 - 0.5 + (0.5 * 2 * 1) / 4) / 3];
  // To the phrase before, a-x is once monotone and once swapped; all five pairs and a prior of 1 give 4, 2 and 2.
  const orientations = [(1 + (1.5 * 4) / 8) / 3.5, (1 + (1.5 * 2) / 8) / 3.5, (1.5 * 2) / 8 / 3.5];
  const scores = table.scores(first).map(Math.exp);
  const close = (values) => values.map((value) => expect.closeTo(value, 2));
  expect(scores.slice(0, 3)).toEqual(close(orientations));
  expect(scores.slice(6, 10)).toEqual(close([inverse, 1, direct, 2 / 3]));
});
