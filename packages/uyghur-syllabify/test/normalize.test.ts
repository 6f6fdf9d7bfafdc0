import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalize } from '../src';
import { anyText, uyghurWord } from './generators';

test.each([
  ['shaped ە', '\uFEB3\uFEEA\uFEE5', 'سەن'],
  ['shaped ھ', '\uFEEB\uFE8E\uFBDE\uFE8E', 'ھاۋا'],
  ['shaped ى', '\uFE97\uFBE9\uFEDE', 'تىل'],
  ['ligatures', '\uFBEA\uFEFB', 'ئالا'],
  ['Persian kaf', '\u06A9\u06C8\u0646', 'كۈن'],
  ['Persian yeh as a vowel', 'ک\u06CCتاب', 'كىتاب'],
  ['Persian yeh as both', '\u06CC\u06CCل', 'يىل'],
  ['heh as both', 'ش\u0647\u0647\u0647ر', 'شەھەر'],
  ['heh before a vowel', 'مەش\u0647ۇر', 'مەشھۇر'],
  ['heh and a non-joiner', 'م\u0647\u200Cن', 'مەن'],
  ['decomposed hamza', '\u064A\u0654\u0627\u0646\u0627', 'ئانا'],
  ['direction marks', '\u200Fكى\u061Cتاب\u202C', 'كىتاب'],
  ['tatweel and a soft hyphen', 'كـــى\u00ADتاب', 'كىتاب'],
])('%s', (_, typed, standard) => expect(normalize(typed)).toBe(standard));

test.each(['يىل', '第４中学，神\u{E0100}社 ﬁ ½', 'de\u0301ngiz co\u00ADop', '👩\u200D🔬', 'محمد ﷲ', 'й'])(
  'leaves %j alone',
  (text) => expect(normalize(text)).toBe(text),
);

test('leaves standard words alone', () => {
  fc.assert(fc.property(uyghurWord, (word) => normalize(word) === word));
});

test('is idempotent', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(normalize(normalize(text))).toBe(normalize(text));
    }),
    { numRuns: 2000 },
  );
});
