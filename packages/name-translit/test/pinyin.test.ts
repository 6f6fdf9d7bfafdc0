import { expect, test } from 'vitest';
import { hanziOf, pinyinOf, pinyinSyllables, readPinyin, simplify, spellHanzi, spellingsOf } from '../src/pinyin';

test.each([
  ['北京', 'بېيجىڭ'],
  ['重庆', 'چۇڭچىڭ'],
  ['西安', 'شىئەن'],
  ['廣州', 'گۇاڭجۇ'],
  ['A股', 'Aگۇ'],
])('spells %s', (zh, ug) => expect(spellHanzi(zh)).toBe(ug));

test("a word's reading wins over its characters'", () => {
  expect([pinyinOf('六安'), pinyinOf('六')]).toEqual([['lu', 'an'], ['liu']]);
});

test('every spelling of every syllable reads back as that syllable', () => {
  const lost = pinyinSyllables().flatMap((syllable) =>
    spellingsOf(syllable).filter(
      (word) => !readPinyin(word)[0]?.some(({ end, syllables }) => end === word.length && syllables.includes(syllable)),
    ),
  );
  expect(lost).toEqual([]);
});

test.each([
  ['لۈي', 'lv'],
  ['نۈي', 'nv'],
])('reads %s, which ends in a glide, as %s', (word, syllable) => {
  expect(readPinyin(word)[0]!.find(({ end }) => end === word.length)?.syllables).toContain(syllable);
});

test('a Uyghur word is no pinyin', () => expect(readPinyin('قەشقەر')).toEqual([]));

test('homophones come commonest first', () => expect(hanziOf('wang')[0]).toBe('王'));

test('simplifies, and leaves what is standard', () => expect(simplify('張乾\u{E0100}')).toBe('张乾'));
