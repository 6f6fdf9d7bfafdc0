import { expect, test } from 'vitest';
import { parameterShapes } from '../src/network/architecture';
import { startFromAlignment } from '../src/train/lexical-start';
import { initialWeights } from '../src/train/optimizer';
import { seededRandom } from '../src/train/random';

const ARCHITECTURE = { type: 'transformer', width: 64, heads: 2, feedForward: 8, encoderLayers: 1, decoderLayers: 1 };
const SIZE = 22;
const fresh = () => initialWeights(parameterShapes(ARCHITECTURE, SIZE, SIZE), seededRandom(1));
const rowOf = (weights, side, id) => weights.get(`${side}.embedding`).data.subarray(64 * id, 64 * (id + 1));

test('a source token starts nearest to its translation, and one that never occurs keeps its random start', () => {
  const random = seededRandom(2);
  // Token n of 1 to 20 is translated as 21 − n, in reverse order.
  const examples = Array.from({ length: 200 }, () => {
    const source = Array.from({ length: 3 }, () => 1 + Math.floor(20 * random()));
    return { source: [...source, 0], target: [...source.map((id) => 21 - id).reverse(), 0] };
  });
  const weights = fresh();
  startFromAlignment(weights, examples);
  for (let id = 1; id <= 20; id++) {
    const likeness = Array.from({ length: SIZE }, (_, other) =>
      rowOf(weights, 'encoder', id).reduce((sum, value, i) => sum + value * rowOf(weights, 'decoder', other)[i], 0),
    );
    expect(likeness.indexOf(Math.max(...likeness))).toBe(21 - id);
  }
  expect(rowOf(weights, 'encoder', 21)).toEqual(rowOf(fresh(), 'encoder', 21));
});

test('a corpus with nothing short enough to align leaves the embeddings alone', () => {
  const weights = fresh();
  startFromAlignment(weights, [{ source: [...Array(200).fill(1), 0], target: [2, 0] }]);
  expect(weights.get('encoder.embedding')).toEqual(fresh().get('encoder.embedding'));
});
