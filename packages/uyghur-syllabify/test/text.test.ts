import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, hyphenate, segment } from '../src';
import { anyText } from './generators';

describe('segment', () => {
  test('tells the kinds apart', () => {
    expect(segment("«ئانا» 3.5-kün'ge  𠮷林!?").map(({ kind, text }) => [kind, text])).toEqual([
      ['punctuation', '«'],
      ['word', 'ئانا'],
      ['punctuation', '»'],
      ['space', ' '],
      ['number', '3.5'],
      ['punctuation', '-'],
      ['word', "kün'ge"],
      ['space', '  '],
      ['other', '𠮷林'],
      ['punctuation', '!'],
      ['punctuation', '?'],
    ]);
  });

  test('places syllables in the whole text', () => {
    expect(segment('1 ата')[2]).toEqual({
      kind: 'word',
      text: 'ата',
      start: 2,
      end: 5,
      script: 'cyrillic',
      syllables: [
        { text: 'а', start: 2, end: 3, type: 'V' },
        { text: 'та', start: 3, end: 5, type: 'CV' },
      ],
    });
  });

  test('keeps a long run whole', () => expect(segment('7'.repeat(5000))).toHaveLength(1));

  test('covers any string, in order', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const segments = segment(text);
        expect(segments.map((each) => each.text).join('')).toBe(text);
        for (const span of segments.flatMap((each) => (each.kind === 'word' ? [each, ...each.syllables] : [each]))) {
          expect(text.slice(span.start, span.end)).toBe(span.text);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('hyphenate', () => {
  test('inserts soft hyphens', () => expect(hyphenate('مەكتەپ 12')).toBe('مەك\u00ADتەپ 12'));

  test.each([
    [{}, 'ئاتى=لار ashu dua'],
    [{ minStart: 1, minEnd: 1 }, 'ئا=تى=لار a=shu du=a'],
    [{ minStart: 1, minEnd: 4 }, 'ئا=تىلار ashu dua'],
    [{ minStart: 1, script: 'latin' as const }, 'ئاتىلار a=shu dua'],
  ])('with %j', (options, marked) => {
    expect(hyphenate('ئاتىلار ashu dua', { hyphen: '=', ...options })).toBe(marked);
  });

  test.each(['https://example.org/mektep', 'mektep@example.org', 'mektep\u00ADlerde'])('leaves %j alone', (text) => {
    expect(hyphenate(text)).toBe(text);
  });

  test('names a bad option', () => {
    expect(() => hyphenate('ata', { minEnd: Number.NaN })).toThrow(/minEnd.*NaN/);
    expect(() => hyphenate('ata', { script: 'greek' as 'latin' })).toThrow(/greek.*arabic/);
  });

  test('adds only hyphens', () => {
    const bare = (text: string): string => text.replaceAll('\u00AD', '');
    fc.assert(
      fc.property(anyText, (text) => bare(hyphenate(text)) === bare(text)),
      { numRuns: 500 },
    );
  });
});

describe('compare', () => {
  test.each([
    'ئانا ئەر بالا پۇل تاغ سائەت سات سەن ھاۋا ئوت ئۇن ئۆي ئۈچ ۋاقىت ئېيىق ئىش يول',
    '2 ana Bala چاي xet дост zor shir ghaz qol 中',
  ])('sorts %s', (sorted) => {
    expect(sorted.split(' ').reverse().sort(compare).join(' ')).toBe(sorted);
  });

  test('is a total order in which only equal strings tie', () => {
    fc.assert(
      fc.property(anyText, anyText, anyText, (a, b, c) => {
        expect(compare(a, b) + compare(b, a)).toBe(0);
        expect(compare(a, b) === 0).toBe(a === b);
        if (compare(a, b) < 0 && compare(b, c) < 0) expect(compare(a, c)).toBe(-1);
      }),
    );
  });
});
