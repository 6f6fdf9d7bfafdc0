import { expect, test } from 'vitest';
import { damagedJson, fuzz } from '../../../test/fuzz';
import { learnCodec, loadCodec } from '../src/common';

const TEXT = '林林林森榆杨柳あ，';

test('a damaged codec is refused, or still gives the text back', () =>
  fuzz(
    damagedJson(JSON.stringify(learnCodec([TEXT], { minCount: 2, limit: 2 }), undefined, 1)),
    (json) => {
      const codec = loadCodec(json);
      expect(codec.decode(codec.encode(TEXT))).toBe(TEXT);
    },
    /^Cannot load the codec: /,
    1000,
  ));
