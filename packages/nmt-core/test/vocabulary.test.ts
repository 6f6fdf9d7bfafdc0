import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { masker } from '../src/text/copy';
import { Vocabulary } from '../src/text/vocabulary';
import { learnCopying } from '../src/train/copying';
import { learnMerges } from '../src/train/merges';
import { seededRandom } from '../src/train/random';
import { learnSide } from '../src/train/sides';

const MARKERS = [
  'a@@ b',
  'x_B',
  '__B',
  '<unk>',
  '<s1>',
  '</s>',
  '甲 ||| 乙',
  '__proto__',
  '𠮷林',
  '神\u{E0100}社',
  '  ',
  '\uFEFF',
];
const CORPUS = [
  'شىنجاڭ ئۇنىۋېرسىتېتى',
  'دوستلۇق دوستلۇق',
  '新疆大学图书馆 木木木木',
  '呆杏榆',
  'low lower',
  ...MARKERS,
];

async function vocabularyOf(language, texts, options) {
  const side = await learnSide(language, texts, { minCount: 1, ...options });
  return Vocabulary.load(JSON.parse(JSON.stringify(side)));
}

const piecesOf = (vocabulary, text, skip) =>
  vocabulary
    .encode(text, skip)
    .slice(0, -1)
    .map((id) => vocabulary.label(id));

describe.each([
  'word',
  'bpe',
  'syllable',
  'tagged',
  'character',
  'codec',
  'word,syllable,character',
  'bpe,codec',
  'word,tagged,codec',
])('%s', (units) => {
  test.each(['ug', 'zh'])('loses nothing in %s', async (language) => {
    const texts = [...CORPUS, ...CORPUS.slice(0, 3)];
    const vocabulary = await vocabularyOf(language, texts, { units: units.split(','), minCount: 2, merges: 30 });
    const piece = fc.oneof(fc.constantFrom(...CORPUS, ...CORPUS.join('')), fc.string({ unit: 'binary', maxLength: 3 }));
    const random = seededRandom(1);
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join('');
        expect(vocabulary.decode(vocabulary.encode(text, () => random() < 0.2))).toBe(text);
      }),
    );
  });
});

test.each([
  ['ug', 'word', 'دوستلۇق يولى.', [' دوستلۇق', ' يولى', '.']],
  ['ug', 'syllable', 'دوستلۇق يولى', [' دوست', 'لۇق', ' يو', 'لى']],
  ['en', 'tagged', 'a del', [' a', ' d_B', 'e_M', 'l_E']],
  ['zh', 'word', '我们喜欢音乐', ['我们', '喜欢', '音乐']],
  ['zh', 'tagged', '我们喜欢', ['我_B', '们_E', '喜_B', '欢_E']],
  ['ja', 'word', '東京の大学', ['東京', 'の', '大学']],
  ['zh', 'character', '𠮷林', ['𠮷', '林']],
])('%s by %s', async (language, unit, text, pieces) => {
  expect(piecesOf(await vocabularyOf(language, [text], { units: [unit] }), text)).toEqual(pieces);
});

test('the codec writes rare characters with a shared part, and unseen ones as bytes', async () => {
  const vocabulary = await vocabularyOf('zh', ['木木木榆杏'], { units: ['codec'], minCount: 3 });
  const [elm, apricot] = ['榆', '杏'].map((text) => piecesOf(vocabulary, text));
  expect([elm[0], apricot[0]]).toEqual(['木', '木']);
  expect([elm[1], apricot[1]].sort()).toEqual(['<s1>', '<s2>']);
  expect(piecesOf(vocabulary, '木龘')).toEqual(['木', '<0xE9>', '<0xBE>', '<0x98>']);
});

test('BPE joins the commonest neighbours first, and stops at rare ones', () => {
  // es and st occur 9 times, then est 9; lo and ow 7, then low 7; the rest at most 6.
  const words = new Map(Object.entries({ low: 5, lower: 2, newest: 6, widest: 3 }));
  expect(learnMerges(words, 99, 7)).toEqual(['es', 'est', 'lo', 'low']);
  expect(learnMerges(words, 1, 7)).toEqual(['es']);
  expect(learnMerges(new Map([['aaaa', 2]]), 99, 2)).toEqual(['aa', 'aaaa']);
});

test('BPE dropout falls back to smaller tokens', async () => {
  const vocabulary = await vocabularyOf('en', ['low low'], { units: ['bpe'], merges: 9 });
  expect(piecesOf(vocabulary, 'low')).toEqual([' low']);
  expect(piecesOf(vocabulary, 'low', () => true)).toEqual([...' low']);
});

describe('copying', () => {
  const times = (count, pair) => Array(count).fill(pair);
  const copying = learnCopying([
    ...times(20, ['%s ۋە %d ئۈچۈن USB ھۆججەت قىسقۇچى 12', '%d %s USB 12']),
    ...times(3, ['ھۆججەت قىسقۇچى tmp', '临时']),
  ]);
  const maskOf = masker('ug', copying);

  test('is learned from what the corpus copies', () => {
    expect(copying).toMatchObject({ slots: { placeholder: 2, number: 1, word: 1 }, translated: ['tmp'] });
    expect(learnCopying(times(9, ['Das Hotel 2', 'Das Hotel zwei'])).slots).toEqual({
      placeholder: 1,
      number: 0,
      word: 0,
    });
  });

  test.each([
    '%s',
    '%1$d',
    '%.2f',
    '%(name)s',
    '%PRODUCTNAME',
    '{0}',
    '{{n}}',
    '$(ARG1)',
    '$1',
    '$name$',
    '</b>',
    '&amp;',
    'https://a.example/b?c=1',
    '\uFDD1',
    '鑫龘',
    '😀',
  ])('hides %s as one placeholder', (text) => {
    const mask = maskOf(`ھۆججەت ${text} tmp`);
    expect(mask.source).toBe('ھۆججەت \uFDD0 tmp');
    expect(mask.restore(['文件\uFDD0'])).toEqual([`文件${text}`]);
  });

  test('follows a translation that reorders, and notices what one loses', () => {
    const mask = maskOf('%s ۋە %d USB 7');
    const hidden = mask.hide('7个 %d 和 %s');
    expect(hidden).toBe('\uFDDA个 \uFDD1 和 \uFDD0');
    expect([hidden, '\uFDD1 \uFDD0', `${hidden}%2$s`].map((text) => mask.isKeptBy(text))).toEqual([true, false, false]);
  });

  test('restores any text, with more literals than slots', () => {
    const piece = fc.constantFrom('%s', '{a}', '1', '23', 'GNOME', 'tmp', ' ', 'ۋە', '龘', '\uFDD0', '\uFDE4', '$');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const mask = maskOf(pieces.join(''));
        expect(mask.restore([mask.source])).toEqual([pieces.join('')]);
        expect(mask.missing(mask.source)).toEqual([]);
      }),
    );
  });

  test('reads shaped Uyghur as the standard letters', () => {
    expect(masker('ug', undefined)('\uFEB3\uFEEA\uFEE5').source).toBe('سەن');
  });
});
