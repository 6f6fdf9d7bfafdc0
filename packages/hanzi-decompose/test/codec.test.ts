import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CodecFormatError, formatTokens, learnCodec, loadCodec, measureVocabulary, parseTokens } from '../src';

const FRAGMENTS = [
  ...'木口火呆杏榆炒林一漢符のヶ𠮷神▁ \t\n\u2028\u{E0100}\uFA19',
  '\uD842',
  '\uDFB7',
  '<s1>',
  '<U+0009>',
];
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...FRAGMENTS) }));
const anyCodec = fc
  .tuple(
    fc.array(anyText),
    fc.record({ minCount: fc.integer({ min: 1, max: 5 }), limit: fc.integer({ min: 1, max: 4 }) }),
  )
  .map(([lines, options]) => ({ corpus: lines.join(''), codec: learnCodec(lines, options) }));

describe('learnCodec', () => {
  const codec = learnCodec(['木木木木火火火', '榆榆炒呆杏'], { minCount: 3 });

  test('gives a rare character its most frequent part, and keeps frequent and unseen ones', () => {
    expect([...'榆炒呆杏'].map((character) => codec.encode(character)[0])).toEqual([...'木火木木']);
    expect(codec.encode('木龘𠮷')).toEqual(['木', '龘', '𠮷']);
  });

  test.each(['呆杏', '𠮷林', '神\u{E0100}社', 'a@@ b', 'x_B', '<unk>', '甲 ||| 乙', '__proto__', '木<s1>', ''])(
    'restores %j, seen or not',
    (text) => {
      for (const each of [codec, learnCodec([text])]) expect(each.decode(each.encode(text))).toBe(text);
    },
  );

  test('replaces under 20 occurrences by default', () => {
    const learned = learnCodec(['木'.repeat(20), '榆'.repeat(19)]);
    expect(learned.encode('木榆')).toEqual(['木', '木', '<s1>']);
  });

  test('shares a part that only the rare characters make frequent', () => {
    expect(learnCodec(['江河湖'], { minCount: 3 }).encode('河')[0]).toBe('氵');
  });

  test('falls back to classes', () => {
    const heads = (classes = {}): string[] =>
      [...'一のヶ§'].map((character) => learnCodec(['一のヶ§'], { classes }).encode(character)[0]!);
    expect(heads()).toEqual([...'漢仮仮符']);
    expect(heads({ other: '#' })).toEqual([...'漢仮仮#']);
  });

  test('gives a head 55 characters, and the rest two pseudo-characters', () => {
    const symbols = Array.from({ length: 60 }, (_, i) => String.fromCodePoint(0x2200 + i));
    const { codes } = learnCodec(symbols).toJSON();
    expect(codes.filter(([, head]) => head === '符')).toHaveLength(55);
    expect(codes.filter(([, head]) => /^<s\d+>$/.test(head))).toHaveLength(5);
  });

  test('guesses at tokens that a model invented', () => {
    expect(codec.decode(['木', '<s40>'])).toBe('榆');
    expect(codec.decode(['水', '<s1>'])).toBe('水');
    expect(codec.decode(['<s1>', '火'])).toBe('火');
  });

  test('measures the vocabulary', () => {
    expect(measureVocabulary(codec, ['木木木榆榆炒'])).toEqual({
      before: { types: 3, frequentTypes: 1, tokens: 6 },
      after: { types: 4, frequentTypes: 1, tokens: 9 },
    });
  });

  test.each([
    [{ minCount: 0 }, /minCount.*0/],
    [{ limit: 1.5 }, /limit.*1\.5/],
    [{ classes: { han: '漢字' } }, /classes\.han/],
  ])('refuses %j', (options, cause) => expect(() => learnCodec([], options)).toThrow(cause));

  test('any text survives a saved codec and a file of tokens', () => {
    fc.assert(
      fc.property(anyCodec, anyText, ({ corpus, codec }, unseen) => {
        const line = formatTokens(codec.encode(corpus + unseen));
        const throughFile = Buffer.from(line).toString();
        expect(line).not.toMatch(/[^\S ]/);
        expect(loadCodec(JSON.stringify(codec)).decode(parseTokens(throughFile))).toBe(corpus + unseen);
      }),
      { numRuns: 1000 },
    );
  });

  test('two characters never share a code', () => {
    fc.assert(
      fc.property(anyCodec, ({ corpus, codec }) => {
        const characters = [...new Set(corpus)];
        expect(new Set(characters.map((character) => codec.encode(character).join('|'))).size).toBe(characters.length);
      }),
      { numRuns: 500 },
    );
  });

  test('no sequence of tokens decodes to a pseudo-character', () => {
    const tokens = fc.array(fc.constantFrom('木', '火', '符', 'a', '<s1>', '<s2>', '<s99>'));
    fc.assert(fc.property(tokens, (invented) => !codec.decode(invented).includes('<')));
  });

  test('does not depend on the order of the lines', () => {
    fc.assert(
      fc.property(fc.array(anyText), (lines) => {
        expect(learnCodec(lines.toReversed()).toJSON()).toEqual(learnCodec(lines).toJSON());
      }),
    );
  });
});

describe('loadCodec', () => {
  const elm = ['榆', '木', '<s1>'];
  const saved = { format: 'ug-hanzi-codec', version: 1, minCount: 20, codes: [elm] };

  test('reads version 1, as an object or as text with a byte order mark', () => {
    for (const form of [saved, `\uFEFF${JSON.stringify(saved)}`]) {
      expect(loadCodec(form).encode('榆')).toEqual(['木', '<s1>']);
    }
  });

  test.each([
    [JSON.stringify(saved).slice(0, -9), /not valid JSON/],
    ['[]', /not a JSON object/],
    [{}, /format is missing/],
    [{ ...saved, version: 2 }, /version is 2.*update/],
    [{ ...saved, minCount: '20' }, /minCount/],
    [{ ...saved, codes: null }, /codes is missing/],
    [{ ...saved, codes: [elm, ['杏', '木']] }, /codes\[1\] must be three strings/],
    [{ ...saved, codes: [['榆树', '木', '<s1>']] }, /not one character/],
    [{ ...saved, codes: [['榆', '', '<s1>']] }, /head ""/],
    [{ ...saved, codes: [['榆', '木', '俞']] }, /tail "俞"/],
    [{ ...saved, codes: [elm, ['榆', '木', '<s2>']] }, /"榆" has two codes/],
    [{ ...saved, codes: [elm, ['杏', '木', '<s1>']] }, /"榆" and "杏" share/],
  ])('names the damage in %j', (damaged, cause) => {
    expect(() => loadCodec(damaged)).toThrow(CodecFormatError);
    expect(() => loadCodec(damaged)).toThrow(cause);
  });
});
