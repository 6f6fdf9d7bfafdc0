import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { confidenceOf, isListed, NameError, transliterate } from '../src';

const directionOf = (text) => (/\p{sc=Han}/u.test(text) ? 'ug' : 'zh');
const spell = (text, options = {}) => transliterate(text, { to: directionOf(text), nbest: 10, ...options });
const textsOf = (text, options) => spell(text, options).map((candidate) => candidate.text);
const first = (text, options) => textsOf(text, options)[0];

describe('with no hints', () => {
  test.each([
    ['ئادىل', '阿迪力'],
    ['ئايگۈل مەمەت', '阿依古丽·买买提'],
    ['ماۋ زېدۇڭ', '毛泽东'],
    ['سىما چيەن', '司马迁'],
    ['سەيپىدىن ئەزىزى', '赛福鼎·艾则孜'],
    ['جورج بۇش', '乔治·布什'],
    ['ئادىل ئەپەندى', '阿迪力先生'],
    ['يولداش ئادىل', '阿迪力同志'],
  ])('%s and %s give each other', (ug, zh) => expect([first(ug), first(zh)]).toEqual([zh, ug]));

  test.each([
    ['曾明', 'زېڭ مىڭ'],
    ['单明', 'شەن مىڭ'],
    ['解明', 'شيې مىڭ'],
    ['欧阳明', 'ئوۋياڭ مىڭ'],
  ])('reads the surname of %s', (zh, ug) => expect(first(zh)).toBe(ug));

  test.each([
    ['a case suffix', 'ئادىلنىڭ', '阿迪力'],
    ['Latin script', 'Aygül Memet', '阿依古丽·买买提'],
    ['Cyrillic script', 'Адил', '阿迪力'],
    ['no space after the surname', 'ماۋزېدۇڭ', '毛泽东'],
    ['an unwritten glide', 'ۋېن جاباۋ', '温家宝'],
    ["another writer's spelling of a public figure", 'سەيفىددىن ئەزىزى', '赛福鼎·艾则孜'],
    ["another writer's spelling of a listed name", 'كىلىنتۇن', '克林顿'],
    ['a Chinese spelling that the lexicon lacks', '斯哈克', 'ئىسھاق'],
  ])('reads %s', (_, source, text) => expect(first(source)).toBe(text));

  test('joins known elements in a name that the lexicon lacks', () => {
    expect(isListed('شېكەرنىسا', { to: 'zh' })).toBe(false);
    expect(first('شېكەرنىسا')).toMatch(/^谢凯尔[尼妮][沙萨]$/);
  });

  test('keeps the spellings of a second origin', () => {
    expect(textsOf('ھەسەن')).toEqual(expect.arrayContaining(['艾山', '哈桑']));
  });
});

describe('hints', () => {
  test('gender chooses the characters', () => {
    const score = (gender) => spell('ۋاڭ لىلى', { gender }).find(({ text }) => text === '王丽丽')?.score ?? -Infinity;
    expect(score('female')).toBeGreaterThan(score('male'));
    expect(first('زەرمىل', { gender: 'female', origin: 'uyghur' })).toMatch(/丽$/);
    expect(first('زەرمىل', { gender: 'male', origin: 'uyghur' })).toMatch(/[力勒里]$/);
  });

  test('origin chooses the conventions, unless they cannot read the name', () => {
    expect(first('ھەسەن', { origin: 'uyghur' })).toBe('艾山');
    expect(first('ھەسەن', { origin: 'foreign' })).toBe('哈桑');
    expect(first('ئادىل', { origin: 'chinese' })).toBeDefined();
  });

  test.each([{ to: 'en' }, { gender: 'f' }, { origin: 'ug' }, { kind: 'city' }, { nbest: 0 }])(
    'refuses %o',
    (options) => expect(() => spell('ئادىل', options)).toThrow(new RegExp(`^${Object.keys(options)[0]} must be`)),
  );
});

describe('awkward input', () => {
  test.each([
    ['shaped text', '\uFEB3\uFEEA\uFEE5', 'سەن'],
    ['a Persian keyboard', '\u06A9امىل', 'كامىل'],
    ['a decomposed hamza', '\u064A\u0654ادىل', 'ئادىل'],
    ['direction marks and tatweel', '\u200Fئا\u061Cدـىل\u202C', 'ئادىل'],
    ...['Rézwan', 'Rëzwan', 'Re\u0301zwan', 'Re\u0308zwan'].map((text) => ['a spelling of é', text, 'رېزۋان']),
    ...["'", '’', 'ʼ'].map((mark) => ['an apostrophe', `Aman${mark}gül`, 'ئامانگۈل']),
    ['a variation selector', '王神\u{E0100}', '王神'],
    ['traditional characters and stray spaces', ' 張　國榮', '张国荣'],
    ...['•', '・', '.', ' · '].map((dot) => ['a separator', `阿迪力${dot}买买提`, '阿迪力·买买提']),
    ...['·', '•', '・', '.'].map((dot) => ['a separator', `ئادىل${dot}مەمەت`, 'ئادىل مەمەت']),
  ])('%s: %s', (_, typed, clean) => expect(spell(typed)).toEqual(spell(clean)));

  test('spells astral and rare characters by their sounds', () => {
    expect(first('𠮷林').replace(' ', '')).toBe('جىلىن');
    expect(first('王鑫龘')).toBe('ۋاڭ شىندا');
  });

  test.each([
    ['', 'empty'],
    [' \u3000\u200f', 'empty'],
    ['ئادىل Adil', 'script'],
    ['王ئادىل', 'script'],
    ['1990-yili', 'script'],
    ['<unk>', 'script'],
    ['__proto__', 'script'],
    ['哈'.repeat(40), 'length'],
    ['ا'.repeat(1e6), 'length'],
  ])('refuses text %#', (text, reason) => {
    expect(() => spell(text)).toThrow(expect.objectContaining({ name: 'NameError', reason }));
    expect(isListed(text, { to: directionOf(text) })).toBe(false);
  });

  test.each(['哈'.repeat(30), 'خا'.repeat(30), 'قققققژژژژفففف', '今天天气很好我们出去玩吧'])(
    'is unsure of %s',
    (text) => expect(confidenceOf(spell(text))).toBeLessThan(0.1),
  );
});

test('any text gives a NameError or distinct, ordered candidates in the other script, whatever nbest is', () => {
  const textOf = (symbols) => fc.string({ unit: fc.constantFrom(...symbols), minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.oneof(textOf('ئابتجخدرشغقڭلمنھوۇۈۋېىيە -'), textOf('王李阿尔克斯古丽明县先生𠮷龘·-')), (text) => {
      let candidates: ReturnType<typeof spell>;
      try {
        candidates = spell(text);
      } catch (error) {
        return expect(error).toBeInstanceOf(NameError);
      }
      const scores = candidates.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(scores.reduce((sum, score) => sum + Math.exp(score), 0)).toBeLessThan(1.001);
      expect(new Set(textsOf(text)).size).toBe(candidates.length);
      expect(spell(text, { nbest: 1 })).toEqual(candidates.slice(0, 1));
      for (const candidate of candidates) {
        expect(Object.keys(candidate)).toEqual(['text', 'score']);
        expect(candidate.text).toMatch(directionOf(text) === 'zh' ? /^[\p{sc=Han}·-]+$/u : /^[\p{sc=Arabic} -]+$/u);
      }
    }),
  );
});
