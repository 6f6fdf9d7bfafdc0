import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert, detectScript, type Script } from '../src';
import { anyText, uyghurWord } from './generators';

const SCRIPTS: Script[] = ['arabic', 'latin', 'cyrillic'];

test.each([
  ['شىنجاڭ', 'shinjang', 'шинҗаң'],
  ['ئۇيغۇرچە', 'uyghurche', 'уйғурчә'],
  ['ئۆزھال', "öz'hal", 'өзһал'],
  ['كۈنگە', "kün'ge", 'күнгә'],
  ['يېڭى', 'yéngi', 'йеңи'],
  ['باشلانغۇچ', "bashlan'ghuch", 'башланғуч'],
  ['ياڭيۇ', 'yangyu', 'яңю'],
  ['سائەت', "sa'et", 'саәт'],
  ['قەلئە', "qel'e", "қәл'ә"],
  ['جۇڭخۇا', 'jungxua', 'җуңхуа'],
  ['ژۇرنال ۋە فىلىم', 'zhurnal we filim', 'журнал вә филим'],
  ['ھە، كىم؟', 'he, kim?', 'һә, ким?'],
  ['1990-يىلى', '1990-yili', '1990-йили'],
])('%s is %s and %s', (...spellings) => {
  for (const spelling of spellings) {
    expect(SCRIPTS.map((to) => convert(spelling, { to }))).toEqual(spellings);
  }
});

test.each([
  ['دېڭىز', ['déngiz', 'dëngiz', 'de\u0301ngiz', 'de\u0308ngiz', 'dêngiz', 'de\u0304ngiz', 'DÉNGIZ']],
  ['كۈنگە', ['kün’ge', 'künʼge', 'kün`ge', 'kün´ge', 'künge', "ku\u0308n'ge"]],
  ['مۇئەللىم', ['muellim', 'муәллим']],
  ['سەنئەت', ['senet', 'сәнъәт', 'сәнәт']],
  ['جەمئىيەتنىڭ', ['jemiyetning']],
  ['چەكلەنگەن', ['cheklengen']],
  ['ئىسھاق', ['ishaq']],
  ['تاغغا', ['taghgha']],
  ['ئۇنىڭغا', ['uninggha']],
  ['ۋاگون', ['vagon']],
  ['ئاكتسىيە', ['акцийә']],
])('reads %s as people type it', (arabic, typed) => {
  for (const spelling of typed) expect(convert(spelling, { to: 'arabic' })).toBe(arabic);
});

test('normalises Arabic script first', () => {
  expect(convert('\u064A\u0654\u0627\u0646\u0627 \uFEB3\uFEEA\uFEE5', { to: 'latin' })).toBe('ana sen');
});

test('keeps capitals', () => {
  expect(convert('Shinjang YAR Yar', { to: 'cyrillic' })).toBe('Шинҗаң ЯР Яр');
  expect(convert('Шәһәр ШУ Я', { to: 'latin' })).toBe('Sheher SHU Ya');
});

test('leaves foreign words, numbers, quotes and addresses alone', () => {
  const kept = "COVID 1,000 中文 ' https://a.org/b?x ali@b.org Erdoğan";
  expect(convert(`${kept} bar`, { to: 'arabic' })).toBe(`${kept} بار`);
});

test('finds the Uyghur among more Latin letters', () => {
  expect(convert('LibreOffice نى', { to: 'latin' })).toBe('LibreOffice ni');
  expect(convert('Word ھۆججىتى', { to: 'arabic' })).toBe('Word ھۆججىتى');
  expect(convert('bu ھۆججەت', { from: 'latin', to: 'arabic' })).toBe('بۇ ھۆججەت');
});

test('names the scripts when given another', () => {
  expect(() => convert('a', { to: 'greek' as Script })).toThrow(/greek.*arabic, latin, cyrillic/);
});

test.each(['latin', 'cyrillic'] as const)('a word survives the trip through %s', (to) => {
  fc.assert(
    fc.property(uyghurWord, (word) => {
      expect(convert(convert(word, { to }), { to: 'arabic' })).toBe(word);
    }),
    { numRuns: 1000 },
  );
});

test('any string keeps its digits and Chinese', () => {
  const kept = (text: string): string => text.replace(/[^\d\p{Script=Han}]/gu, '');
  fc.assert(
    fc.property(anyText, fc.constantFrom(...SCRIPTS), (text, to) => kept(convert(text, { to })) === kept(text)),
    { numRuns: 1000 },
  );
});

test.each([
  ['ئانا', 'arabic'],
  ['\uFEB3\uFEEA\uFEE5', 'arabic'],
  ['ana', 'latin'],
  ['ана', 'cyrillic'],
  ['PDF ھۆججەت', 'arabic'],
  ["新疆 12 '", undefined],
  ['', undefined],
])('detectScript(%j) is %s', (text, script) => expect(detectScript(text)).toBe(script));
