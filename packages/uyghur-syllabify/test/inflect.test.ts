import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Case, type Inflection, inflect, type Possessive, stems } from '../src';
import { anyText, uyghurWord } from './generators';

const CASES: Case[] = ['genitive', 'accusative', 'dative', 'locative', 'ablative'];
const POSSESSIVES: Possessive[] = ['1sg', '2sg', '2sg-polite', '3', '1pl', '2pl'];
const pairs = (text: string): string[][] =>
  text
    .trim()
    .split(/\s*,\s*/)
    .map((pair) => pair.split(' '));
const anyInflection: fc.Arbitrary<Inflection> = fc.record(
  {
    attributive: fc.constant(true),
    plural: fc.constant(true),
    possessive: fc.constantFrom(...POSSESSIVES),
    case: fc.constantFrom(...CASES),
  },
  { requiredKeys: [] },
);

describe('inflect', () => {
  test.each([
    ['بالا', 'بالىنىڭ بالىنى بالىغا بالىدا بالىدىن'],
    ['مەكتەپ', 'مەكتەپنىڭ مەكتەپنى مەكتەپكە مەكتەپتە مەكتەپتىن'],
    ['كۆل', 'كۆلنىڭ كۆلنى كۆلگە كۆلدە كۆلدىن'],
    ['كىتاب', 'كىتابنىڭ كىتابنى كىتابقا كىتابتا كىتابتىن'],
    ['تاغ', 'تاغنىڭ تاغنى تاغقا تاغدا تاغدىن'],
    ['خەلق', 'خەلقنىڭ خەلقنى خەلققە خەلقتە خەلقتىن'],
    ['باغچە', 'باغچىنىڭ باغچىنى باغچىغا باغچىدا باغچىدىن'],
    ['دۇنيا', 'دۇنيانىڭ دۇنيانى دۇنياغا دۇنيادا دۇنيادىن'],
    ['ئىدارىسى', 'ئىدارىسىنىڭ ئىدارىسىنى ئىدارىسىگە ئىدارىسىدە ئىدارىسىدىن'],
    ['شىركىتى', 'شىركىتىنىڭ شىركىتىنى شىركىتىگە شىركىتىدە شىركىتىدىن'],
  ])('cases of %s', (stem, forms) => {
    expect(CASES.map((name) => inflect(stem, { case: name }))).toEqual(forms.split(' '));
  });

  test.each([
    ['بالا', 'بالام بالاڭ بالىڭىز بالىسى بالىمىز بالاڭلار'],
    ['باش', 'بېشىم بېشىڭ بېشىڭىز بېشى بېشىمىز بېشىڭلار'],
    ['كۆز', 'كۆزۈم كۆزۈڭ كۆزىڭىز كۆزى كۆزىمىز كۆزۈڭلار'],
    ['ئوغۇل', 'ئوغلۇم ئوغلۇڭ ئوغلىڭىز ئوغلى ئوغلىمىز ئوغلۇڭلار'],
    ['ئارزۇ', 'ئارزۇيۇم ئارزۇيۇڭ ئارزۇيىڭىز ئارزۇسى ئارزۇيىمىز ئارزۇيۇڭلار'],
    ['سۇ', 'سۈيۈم سۈيۈڭ سۈيىڭىز سۈيى سۈيىمىز سۈيۈڭلار'],
  ])('possessives of %s', (stem, forms) => {
    expect(POSSESSIVES.map((possessive) => inflect(stem, { possessive }))).toEqual(forms.split(' '));
  });

  test.each(
    pairs(`ئىدارە ئىدارىسى, شىركەت شىركىتى, مەركەز مەركىزى, جەمئىيەت جەمئىيىتى, ئۇنىۋېرسىتېت ئۇنىۋېرسىتېتى,
      ئاكادېمىيە ئاكادېمىيەسى, ناھىيە ناھىيەسى, ۋىلايەت ۋىلايىتى, شەھەر شەھىرى, بازار بازىرى, يېزا يېزىسى,
      كەنت كەنتى, ئورۇن ئورنى, بۆلۈم بۆلۈمى, ئۆمەك ئۆمىكى, تەشكىلات تەشكىلاتى, نەشرىيات نەشرىياتى, مۇزېي مۇزېيى,
      ساراي سارىيى, گۇرۇھ گۇرۇھى, كۇلۇب كۇلۇبى, ئىتتىپاق ئىتتىپاقى, سانائەت سانائىتى, ھەق ھەققى,
      بىڭتۇەن بىڭتۇەنى, مەھسۇلاتلار مەھسۇلاتلىرى`),
  )('%s is possessed as %s', (stem, form) => expect(inflect(stem, { possessive: '3' })).toBe(form));

  test.each(
    pairs(`ناھىيە ناھىيەلىك, ئۆلكە ئۆلكىلىك, ۋىلايەت ۋىلايەتلىك, رايون رايونلۇق, ئوبلاست ئوبلاستلىق, يېزا يېزىلىق,
      كۈن كۈنلۈك, پەرق پەرقلىق`),
  )('%s modifies as %s', (stem, form) => expect(inflect(stem, { attributive: true })).toBe(form));

  test.each<[string, Inflection, string]>([
    ['بالا', { plural: true, possessive: '1pl', case: 'dative' }, 'بالىلىرىمىزغا'],
    ['شەھەر', { attributive: true, plural: true }, 'شەھەرلىكلەر'],
    ['ئۆي', { possessive: '2pl', case: 'locative' }, 'ئۆيۈڭلاردا'],
    ['مەكتىپى', { case: 'dative' }, 'مەكتىپىگە'],
    ['ۋىلايىتى', { case: 'locative' }, 'ۋىلايىتىدە'],
    ['1-ئوتتۇرا مەكتەپ', { possessive: '3' }, '1-ئوتتۇرا مەكتىپى'],
    ['پەن-تېخنىكا', { possessive: '3' }, 'پەن-تېخنىكىسى'],
    ['«يېڭى شەھەر»', { possessive: '3' }, '«يېڭى شەھىرى»'],
    ['\u06A9\u06C8\u0646\u200F', { plural: true }, 'كۈنلەر\u200F'],
    ['Yéngi Sheher', { possessive: '3' }, 'Yéngi Shehiri'],
    ['kün', { case: 'dative' }, "kün'ge"],
    ['мәктәп', { case: 'locative' }, 'мәктәптә'],
    ['سان 5', { case: 'dative' }, 'سان 5 كە'],
    ['san 40', { case: 'locative' }, "san 40'ta"],
    ['شىركەت ABC', { case: 'genitive' }, 'شىركەت ABC نىڭ'],
    ['مەكتەپ', { case: 'nominative' }, 'مەكتەپ'],
    ['', { plural: true }, ''],
  ])('%s with %j', (phrase, inflection, form) => expect(inflect(phrase, inflection)).toBe(form));

  test('obeys the traits it is given', () => {
    expect(inflect('چاڭشا', { case: 'locative' }, { stemChange: 'fixed' })).toBe('چاڭشادا');
    expect(inflect('تىل', { plural: true }, { harmony: 'front' })).toBe('تىللەر');
  });

  test('names the choices when given another', () => {
    expect(() => inflect('ئات', { case: 'vocative' as Case })).toThrow(/vocative.*dative/);
    expect(() => inflect('ئات', { possessive: '3sg' as Possessive })).toThrow(/3sg.*3, 1pl/);
    expect(() => inflect('ئات', {}, { harmony: 'round' as 'back' })).toThrow(/round.*front/);
  });

  test('with no suffix, returns any string as it is', () => {
    fc.assert(
      fc.property(anyText, (text) => inflect(text, {}) === text),
      { numRuns: 500 },
    );
  });
});

describe('stems', () => {
  test.each([
    ['بالىلىرىغا', { stem: 'بالا', plural: true, possessive: '3', case: 'dative' }],
    ['ئورنىدا', { stem: 'ئورۇن', possessive: '3', case: 'locative' }],
    ['بېشى', { stem: 'باش', possessive: '3' }],
    ['ھەققى', { stem: 'ھەق', possessive: '3' }],
    ['سۈيى', { stem: 'سۇ', possessive: '3' }],
    ['ئالىي مەكتىپى', { stem: 'ئالىي مەكتەپ', possessive: '3' }],
    ['Ölkilik', { stem: 'Ölke', attributive: true }],
  ])('of %s', (word, analysis) => expect(stems(word)).toContainEqual(analysis));

  test('refuses a suffix that breaks harmony', () => expect(stems('كۆلدا')).toEqual([{ stem: 'كۆلدا' }]));

  test('finds whatever inflect built, and nothing that builds another word', () => {
    fc.assert(
      fc.property(uyghurWord, anyInflection, (stem, inflection) => {
        const word = inflect(stem, inflection);
        const analyses = stems(word);
        expect(analyses).toContainEqual({ stem, ...inflection });
        for (const analysis of analyses) expect(inflect(analysis.stem, analysis)).toBe(word);
      }),
      { numRuns: 1000 },
    );
  });

  test('starts with the word itself, for any string with any suffix', () => {
    fc.assert(
      fc.property(anyText, anyInflection, (text, inflection) => {
        const word = inflect(text, inflection);
        expect(stems(word)[0]).toEqual({ stem: word });
      }),
      { numRuns: 500 },
    );
  });
});
