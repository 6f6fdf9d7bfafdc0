import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convert, syllabify, syllableType } from '../src';
import { anyText, uyghurWord } from './generators';

function expectSplit(split: string): void {
  expect(syllabify(split.replaceAll('|', ''))).toEqual(split.split('|'));
}

describe('syllabify', () => {
  test.each(['ئا|نا', 'مەك|تەپ', 'دوست|لۇق', 'سا|ئەت', 'خەلق|ئا|را', 'ئو|قۇت|قۇ|چى|لار'])(
    'native word %s',
    expectSplit,
  );

  test.each(['ستا|لىن', 'ترانس|كرىپ|تور', 'تېكست|لەر', 'ئې|لېكتر|لىك', 'فوند|ستېر|لىڭ', 'كوم|پيۇ|تېر'])(
    'loan %s',
    expectSplit,
  );

  test.each(['جۇڭ|خۇا', 'سى|چۈەن', 'شى|جيا|جۇاڭ', 'ليۇ|پەن|شۇي', 'گۇاڭ|ليۇ', 'دا|ليەن', 'نىڭ|شيا', 'شېن|ياڭ'])(
    'Chinese name %s',
    expectSplit,
  );

  test.each(['دۇن|يا', 'ھوش|يار', 'مىل|يون'])('y opens the syllable alone in %s', expectSplit);

  test.each([
    'dost|luq',
    'yé|ngi',
    'YÉ|NGI',
    'A|Shu',
    "kün'|ge",
    "sa|'et",
    'sa|et',
    'mu|el|lim',
    'du|a',
    'Jung|xua',
    'bash|lan|ghuch',
    'de\u0301|ngiz',
    'ko\u0308|ngu\u0308l',
  ])('Latin %s', expectSplit);

  test.each(['дост|луқ', 'Са|әт', 'сән|ъәт', "сән|'әт", 'а|яқ', 'дун|я', 'си|чүән'])('Cyrillic %s', expectSplit);

  test.each([
    '1990-|yi|li',
    'ئا|تا|-|ئا|نا',
    'CPU|نى',
    '𠮷林|دا',
    "'|sa|lam|'",
    '\u200Fكى\u061C|تاب\u202C',
    'مەكـ|تەپ',
    '\uFE8B\uFE8E|\uFEFB',
    'مهك|تهپ',
    '\u064A\u0654ا|نا',
  ])('keeps every character of %j', expectSplit);

  test('gives nothing for nothing', () => expect(syllabify('')).toEqual([]));

  test('takes a text of any length', () => {
    expect(syllabify('بالا '.repeat(50_000))).toHaveLength(150_000);
  });

  test('slices of any string are not empty and join back to it', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const slices = syllabify(text);
        expect(slices.join('')).toBe(text);
        expect(slices).not.toContain('');
      }),
      { numRuns: 1000 },
    );
  });

  test('a word splits the same beside other writing', () => {
    fc.assert(
      fc.property(uyghurWord, (word) => {
        expect(syllabify(`${word}X`)).toEqual([...syllabify(word), 'X']);
      }),
    );
  });

  test('each syllable has one nucleus', () => {
    fc.assert(
      fc.property(uyghurWord, (word) => {
        for (const syllable of syllabify(word)) expect(syllable.match(/[اەوۇۆۈېى]+/g)).toHaveLength(1);
      }),
    );
  });

  test.each(['latin', 'cyrillic'] as const)('%s has the syllables of Arabic', (to) => {
    // Cyrillic я and ю cannot be cut, but they never need to be: the y always opens the syllable.
    const types = (word: string): string[] => syllabify(word).map(syllableType);
    fc.assert(
      fc.property(uyghurWord, (word) => {
        expect(types(convert(word, { to }))).toEqual(types(word));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['ئۇ', 'V'],
  ['ئات', 'VC'],
  ['سۇ', 'CV'],
  ['تاغ', 'CVC'],
  ['ئەرز', 'VCC'],
  ['خەلق', 'CVCC'],
  ['ستا', 'CCV'],
  ['گرام', 'CCVC'],
  ['فرونت', 'CCVCC'],
  ['خۇا', 'CVV'],
  ['چۈەن', 'CVVC'],
  ['سترو', 'CCCV'],
  ['Shang', 'CVC'],
  ["'et", 'VC'],
  ['яқ', 'CVC'],
  ['12', ''],
])('syllableType(%s) is %j', (syllable, type) => expect(syllableType(syllable)).toBe(type));
