import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END, type NgramModel, pack, readArpa, train, UNKNOWN, unpack, writeArpa } from '../src/index.js';

const after = (model: NgramModel, history: Iterable<string>): number =>
  [...history].reduce((state, token) => model.advance(state, token).state, model.start);
const probability = (model: NgramModel, history: string, token: string | number): number =>
  Math.exp(model.logProb(after(model, history), token));
const mass = (model: NgramModel, state: number): number =>
  model.vocabulary.reduce((sum, _, id) => sum + Math.exp(model.logProb(state, id)), 0);

const token = fc.constantFrom(
  'a',
  'b',
  'c',
  '𠮷',
  '<unk>',
  '<s>',
  '</s>',
  '__proto__',
  '甲 ||| 乙',
  '',
  '\n',
  '<esc:61>',
);
const sequence = fc.array(token, { maxLength: 8 });
const models = fc
  .record({
    corpus: fc.array(sequence, { maxLength: 30 }),
    order: fc.integer({ min: 1, max: 5 }),
    smoothing: fc.constantFrom('kneser-ney' as const, 'absolute' as const),
    minCounts: fc.constantFrom([1], [1, 1, 2], [1, 2, 3]),
  })
  .map(({ corpus, ...options }) => train(corpus, options));

describe('train', () => {
  it('gives the Kneser-Ney probabilities worked out on paper', () => {
    // Continuation counts: a 1, b 2, </s> 1. The fallback discounts free half, for those three and <unk>.
    const model = train(['ab', 'ab', 'b'], { order: 2 });
    expect(Math.exp(model.logProb(model.empty, 'b'))).toBeCloseTo(1 / 4 + 1 / 8, 12);
    expect(Math.exp(model.logProb(model.empty, 'z'))).toBeCloseTo(1 / 8, 12);
    // Bigram counts 1, 2, 2, 3: Y = 1/5, so the discounts are 0.2, 1.7 and 3.
    const [first, second] = [0.3 / 3 + (1.9 / 3) * (1 / 4), 0.3 / 2 + (1.7 / 2) * (3 / 8)];
    expect(probability(model, '', 'a')).toBeCloseTo(first, 12);
    expect(probability(model, 'a', 'b')).toBeCloseTo(second, 12);
    expect(probability(model, 'a', 'a')).toBeCloseTo((1.7 / 2) * (1 / 4), 12);
    expect(model.score('ab')).toBeCloseTo(Math.log(first * second * (1 / 4)), 12);
  });

  it('estimates three discounts where the counts allow', () => {
    // Counts 1, 1 (</s>), 2, 3, 4: Y = 1/2, so the discounts are 1/2, 1/2 and 1, and free 3.5 of 11.
    const model = train(['abbcccdddd'], { order: 1 });
    expect(probability(model, '', 'b')).toBeCloseTo((1.5 + 3.5 / 6) / 11, 12);
    expect(probability(model, '', 'd')).toBeCloseTo((3 + 3.5 / 6) / 11, 12);
  });

  it('agrees with KenLM', () => {
    // The output of `lmplz -o 3 --discount_fallback < corpus.txt`.
    const fixture = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
    const theirs = readArpa(fixture('kenlm.arpa'));
    const sentences = fixture('corpus.txt').trim().split(/\r?\n/);
    const ours = train(
      sentences.map((line) => line.split(' ')),
      { order: 3 },
    );
    expect(ours.size).toBe(theirs.size);
    const words = [...theirs.vocabulary.slice(3), 'unseen'];
    for (const history of words.flatMap((first) => words.map((second) => [first, second]))) {
      for (const word of words) expect(ours.score([...history, word])).toBeCloseTo(theirs.score([...history, word]), 4);
    }
  });

  it('discounts raw counts when the smoothing is absolute', () => {
    const model = train(['ab', 'ab', 'b'], { order: 2, smoothing: 'absolute', discount: 0.5 });
    expect(probability(model, 'a', 'b')).toBeCloseTo(1.5 / 2 + (0.5 / 2) * ((2.5 + 1.5 / 4) / 8), 12);
  });

  it('drops rare n-grams', () => {
    expect(train(['ab', 'ab', 'b'], { order: 2 }).size).toBe(5 + 4);
    expect(train(['ab', 'ab', 'b'], { order: 2, minCounts: [1, 2] }).size).toBe(5 + 3);
  });

  it('copes with five copies of one line', () => {
    const model = train(Array(5).fill('新疆大学'), { order: 3 });
    expect(mass(model, after(model, '新疆'))).toBeCloseTo(1, 12);
    expect(model.score('学大鑫')).toBeGreaterThan(-30);
  });

  it('sums to one after any history', () => {
    fc.assert(
      fc.property(models, sequence, (model, history) => Math.abs(mass(model, after(model, history)) - 1) < 1e-9),
    );
  });

  it('keeps text that looks like a mark apart from the mark, and shares ids on request', () => {
    const model = train([['<unk>', '</s>']], { order: 2, vocabulary: ['x'] });
    expect(['x', '<unk>', '</s>', 'y'].map((each) => model.id(each))).toEqual([3, 4, 5, UNKNOWN]);
  });

  it.each([{ order: 0 }, { order: 2, discount: 0 }, { order: 3, minCounts: [1, 3, 2] }])('rejects %j', (options) => {
    expect(() => train(['a'], options)).toThrow(RangeError);
  });
});

describe('states', () => {
  const model = train(['abc', 'xbd', 'bc'], { order: 3 });

  it('are equal exactly when the model cannot tell the histories apart', () => {
    expect(after(model, 'ddab')).toBe(after(model, 'ab'));
    expect(after(model, 'cb')).toBe(after(model, 'db'));
    expect(after(model, 'ab')).not.toBe(after(model, 'xb'));
    expect(after(model, 'ab?')).toBe(model.empty);
  });

  it('must come from the model', () => {
    expect(() => model.advance(1e6, END)).toThrow(RangeError);
  });
});

describe('ARPA', () => {
  const arpa = String.raw`\data\
ngram 1=4
ngram 2=2

\1-grams:
-99 <s> -0.5
-1 </s>
-0.5 a -0.25
-0.75 b

\2-grams:
-0.2 a b
-0.1 <s> a

\end\
`;

  it('backs off as the file says', () => {
    const model = readArpa(arpa.replaceAll('\n', '\r\n'));
    expect(model.score('ab') / Math.LN10).toBeCloseTo(-0.1 - 0.2 - 1, 12);
    expect(model.score('ba') / Math.LN10).toBeCloseTo(-0.5 - 0.75 - 0.5 - 0.25 - 1, 12);
  });

  it.each([
    ['-0.2 a b', 'x a b', /line 12: "x" is not a number/],
    ['-0.2 a b', '-0.2 a c', /line 12: "c" is not among/],
    ['-0.2 a b', '-0.2 a', /line 12: expected a log probability/],
    ['-0.2 a b', '-0.2 <s> a', /line 13: .* twice/],
    ['2=2', '2=3', /line 11: the header promises 3/],
    ['\\end\\', '', /ends before/],
    ['\\data\\', '', /not an ARPA file/],
  ])('names the fault when %s becomes %s', (from, to, message) => {
    expect(() => readArpa(arpa.replace(from, to))).toThrow(message);
  });

  it('keeps every token and score through a round trip', () => {
    fc.assert(
      fc.property(models, sequence, (model, tokens) => {
        const copy = readArpa(writeArpa(model));
        expect(copy.vocabulary).toEqual(model.vocabulary);
        expect(copy.score(tokens)).toBeCloseTo(model.score(tokens), 4);
      }),
    );
  });
});

describe('pack', () => {
  it('keeps states, and scores to within the quantisation', () => {
    fc.assert(
      fc.property(models, sequence, (model, tokens) => {
        const copy = unpack(pack(model));
        expect(after(copy, tokens)).toBe(after(model, tokens));
        expect(copy.score(tokens)).toBeCloseTo(model.score(tokens), 1);
      }),
    );
  });

  it('handles ids and offsets of several digits', () => {
    const words = Array.from({ length: 9000 }, (_, i) => `w${i}`);
    const model = train([words], { order: 3 });
    expect(unpack(pack(model, { digits: 3 })).score(words.slice(8500))).toBeCloseTo(model.score(words.slice(8500)), 1);
  });

  it('refuses other text, a later version and a truncated model', () => {
    const packed = pack(train(['ab'], { order: 2 }));
    expect(() => unpack('hello')).toThrow(/not a packed/);
    expect(() => unpack(packed.replace('"version":1', '"version":2'))).toThrow(/version 2/);
    expect(() => unpack(packed.slice(0, -4))).toThrow(/cut short/);
  });
});
