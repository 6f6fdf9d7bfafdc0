import * as fc from 'fast-check';
import { expect, describe as group, test } from 'vitest';
import {
  allCharacters,
  charactersWith,
  components,
  compose,
  composeAll,
  decompose,
  describe,
  splitCharacters,
  type Tree,
  type Variant,
} from '../src';
import * as common from '../src/common';

const ALL = allCharacters();
const VARIANTS: Variant[] = ['zh', 'ja'];
const anyIdeograph = fc.nat(ALL.length - 1).map((i) => ALL[i]!);
const anyVariant = fc.constantFrom(...VARIANTS).map((variant) => ({ variant }));

/** Every character below the root; a leaf is its own part. */
function partsOf(tree: Tree): string[] {
  const below = ({ parts }: Tree): string[] => parts.flatMap((part) => [part.character ?? [], below(part)].flat());
  return tree.layout ? below(tree) : [tree.character!];
}

group('from a character', () => {
  test.each([
    ['休', '⿰亻木'],
    ['呆', '⿱口木'],
    ['杏', '⿱木口'],
    ['國', '⿴囗或'],
    ['衍', '⿲彳氵亍'],
    ['銅', '⿰金同'],
    ['𠮷', '⿱土口'],
    ['一', '一'],
    ['a', 'a'],
    ['⿰', '⿰'],
    ['\uD842', '\uD842'],
  ])('%s is %s', (character, description) => {
    expect(describe(character)).toBe(description);
    expect(components(character)).toEqual([...description].slice(description.length > 1 ? 1 : 0));
  });

  test('a tree has layouts, and groups that are no character', () => {
    const leaf = (character: string): Tree => ({ character, parts: [], ids: character });
    expect(decompose('十')).toEqual({ character: '十', layout: '⿻', parts: [leaf('一'), leaf('丨')], ids: '⿻一丨' });
    expect(decompose('丽').parts.map((part) => part.character)).toEqual(['一', undefined]);
  });

  test('the Japanese 器 lacks the dot', () => {
    expect(VARIANTS.map((variant) => components('器', { variant })[1])).toEqual(['犬', '大']);
  });

  test.each([
    ['a compatibility ideograph', '\uFA19', '神'],
    ['an astral compatibility ideograph', '\u{2F800}', '丽'],
    ['a Kangxi radical', '\u2F4A', '木'],
    ['a radical form', '\u2E85', '亻'],
    ['a squeezed form', '訁', '言'],
    ['a variation sequence', '神\u{E0100}', '神'],
  ])('resolves %s', (_, form, character) => {
    expect(decompose(form)).toEqual(decompose(character));
    expect(components(form)).toEqual(components(character));
    expect(charactersWith(form)).toEqual(charactersWith(character));
  });

  test('splitting keeps selectors and astral characters whole', () => {
    expect(splitCharacters('神\u{E0100}社𠮷林')).toEqual(['神\u{E0100}', '社', '𠮷', '林']);
  });

  test('says what is wrong with an argument', () => {
    expect(() => components('榆树')).toThrow(/one character.*榆树/);
    expect(() => decompose('')).toThrow(/one character/);
    expect(() => describe(7 as unknown as string)).toThrow(/got number/);
    expect(() => components('木', { variant: 'ko' as Variant })).toThrow(/'zh' or 'ja'.*ko/);
  });

  test('a caller cannot change later answers', () => {
    components('榆').pop();
    expect(components('榆')).toHaveLength(2);
    expect(() => (decompose('榆').parts as Tree[]).pop()).toThrow(TypeError);
  });

  test.each(VARIANTS)('every %s tree is finite, and has only ideographs and strokes', (variant) => {
    const foreign = /[^\u2E80\u2FF0-\u2FFF\u3007\u31C0-\u31E5\u3400-\u9FFF\uFA0E-\uFA29\u{20000}-\u{3FFFF}]/u;
    expect(ALL.length).toBeGreaterThan(101_000);
    expect(ALL.filter((character) => foreign.test(decompose(character, { variant }).ids))).toEqual([]);
  });

  test('any character has a tree that agrees with its components', () => {
    const anyCharacter = fc.oneof(anyIdeograph, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
    const named = (tree: Tree): string[] => tree.parts.flatMap((part) => part.character ?? named(part));
    fc.assert(
      fc.property(anyCharacter, anyVariant, (character, options) => {
        const tree = decompose(character, options);
        expect(components(character, options)).toEqual(tree.layout ? named(tree) : [tree.character]);
      }),
      { numRuns: 1000 },
    );
  });
});

group('from parts', () => {
  test('finds parts at any depth, as often as they are given', () => {
    expect(charactersWith('木')).toEqual(expect.arrayContaining(['休', '林', '淋', '霖']));
    expect(charactersWith('木 木')).toEqual(expect.arrayContaining(['林', '淋', '森']));
    expect(charactersWith(['木', '木'])).not.toContain('休');
    expect(charactersWith('言')).toContain('語');
  });

  test.each(['', 'a', '木a'])('finds nothing with %j', (parts) => expect(charactersWith(parts)).toEqual([]));

  test('charactersWith inverts decompose', () => {
    fc.assert(
      fc.property(anyIdeograph, anyVariant, fc.nat(), (character, options, pick) => {
        const part = components(character, options)[0]!;
        const parts = partsOf(decompose(character, options));
        expect(charactersWith(parts[pick % parts.length]!, options).includes(character)).toBe(true);
        const found = charactersWith(part, options);
        expect(partsOf(decompose(found[pick % found.length]!, options))).toContain(part);
      }),
      { numRuns: 15 },
    );
  });

  test('the layout tells characters with the same parts apart', () => {
    expect(['⿱口木', '⿱木口', '⿰ ⽊ 俞', '⿲木木木'].map((ids) => compose(ids))).toEqual([
      '呆',
      '杏',
      '榆',
      undefined,
    ]);
  });

  test('composeAll inverts a description at either depth', () => {
    fc.assert(
      fc.property(anyIdeograph, anyVariant, (character, options) => {
        expect(composeAll(describe(character, options), options)).toContain(character);
        expect(composeAll(decompose(character, options).ids, options)).toContain(character);
      }),
      { numRuns: 500 },
    );
  });

  test('says what is wrong with a description', () => {
    expect(() => compose('⿲木')).toThrow(/lacks 2 parts/);
    expect(() => compose('木俞')).toThrow(/left over/);
  });
});

test('the common table gives the same trees, and leaves other characters whole', () => {
  const differs = (character: string): boolean =>
    VARIANTS.some((variant) => common.decompose(character, { variant }).ids !== decompose(character, { variant }).ids);
  expect(common.allCharacters().filter(differs)).toEqual([]);
  expect(common.components('榆')).toEqual(['木', '俞']);
  expect(common.components('𣜴')).toEqual(['𣜴']);
});
