import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedBytes, damagedJson, fuzz } from '../../../test/fuzz';
import { loadNameModel, saveNameModel, trainNameModel, transliterate } from '../src';

const PAIRS = [
  { ug: 'ئادىل', zh: '雅迪尔', gender: 'male' },
  { ug: 'ئالىيە', zh: '雅丽娅', gender: 'female' },
  { ug: 'كامىل', zh: '咖米尔', gender: 'male' },
];

test('a damaged transliteration model is refused, or gives candidates with scores', () => {
  const json = saveNameModel(trainNameModel(PAIRS));
  const { ngrams, ...rest } = JSON.parse(json);
  const withNgrams = Object.entries(ngrams).map(([name, packed]) =>
    damagedBytes(packed, ['letter', 'number']).map((bytes) =>
      JSON.stringify({ ...rest, ngrams: { ...ngrams, [name]: String(bytes) } }),
    ),
  );
  return fuzz(
    fc.oneof(damagedJson(json), fc.oneof(...withNgrams)),
    (damaged) => {
      const model = loadNameModel(damaged);
      const found = [transliterate('كادىل', { to: 'zh', model }), transliterate('雅米尔', { to: 'ug', model })];
      for (const { score } of found.flat()) expect(score).not.toBeNaN();
    },
    /(transliteration|n-gram) model/,
  );
});
