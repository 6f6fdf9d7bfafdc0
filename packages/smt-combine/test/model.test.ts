import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import type { PhraseModel } from '../src';
import { learnText, TextCodec } from '../src/text/codec';
import { openModel, trainModel } from '../src/train';
import { HELD_OUT, scratch, TOY } from './toy';

const path = scratch();
let model: PhraseModel;
const best = (text, options) => model.translate(text, options)[0].text;
beforeAll(async () => {
  await trainModel({ ...TOY, out: path('base') });
  model = await openModel(path('base'));
});

describe('a trained model', () => {
  test.each([{}, { direction: 'backward', tuner: 'mira' }, { segmentation: 'syllable', agreement: 'none' }])(
    'translates new sentences with %j',
    async (options) => {
      const trained = await trainModel({ ...TOY, ...options, out: path('variant'), force: true });
      expect(HELD_OUT.map(([source]) => trained.translate(source)[0].text)).toEqual(
        HELD_OUT.map(([, target]) => target),
      );
      expect(readdirSync(path('variant')).sort()).toEqual(
        ['model.json', ...Object.values(trained.manifest.files)].sort(),
      );
    },
  );

  test('finds the stem of an unseen form, and reads shaped or marked letters', () => {
    expect(best('يېڭى كىتابلار')).toBe('新书');
    expect(best('\u200Fكى\u061Cتاب\u202C')).toBe(best('\u06A9ىتاب'));
  });

  test('gives an unknown word to the hook, and otherwise copies it', () => {
    expect(best('ئادىل يېڭى كىتاب ئالدى.', { unknownWord: (word) => ({ ئادىل: '阿迪力' })[word] })).toMatch(
      /^(?=.*阿迪力)[^ئ]+$/,
    );
    expect(best('ئادىل')).toBe('ئادىل');
  });

  test.each(['3.14', '%1$s', 'x_B', '__proto__', '𠮷', '<unk>', '⟦number⟧', 'a@@'])('keeps %s', (literal) => {
    expect([...best(`كىتاب ${literal}`).replaceAll(' ', '')].sort()).toEqual([...`书${literal}`].sort());
  });

  test('answers blank text, and refuses a text that is too long', () => {
    expect(best(' ')).toBe('');
    expect(best('كىتاب '.repeat(1000))).toBe('书'.repeat(1000));
    expect(() => best('كىتاب '.repeat(1001))).toThrow(/more than 1000 tokens/);
  });
});

test("a model that does not store its words' splits reads text alike", () => {
  const pairs = [...TOY.train, ['كىتابنى', '书']];
  const stored = learnText(pairs, { from: 'ug', to: 'zh', segmentation: 'stem', direction: 'forward' });
  const [codec, early] = [stored, { ...stored, morphs: { ...stored.morphs, splits: undefined } }].map(
    (text) => new TextCodec(text),
  );
  expect(stored.morphs.splits.some((tokens) => tokens.includes(' +'))).toBe(true);
  for (const [source] of [...pairs, ...HELD_OUT, ['كىتابلىرىمىزدىن']])
    expect(codec.source(source)).toEqual(early.source(source));
});

test('spaces are put back as the corpus has them', () => {
  const pairs = [['你好', 'He said, "go (now)!" and left.']];
  const codec = new TextCodec(learnText(pairs, { from: 'zh', to: 'en', segmentation: 'stem', direction: 'backward' }));
  expect(codec.join(codec.target('She cried, "stop (here)!" and sat.'))).toBe('She cried, "stop (here)!" and sat.');
});

describe('training', () => {
  async function stagesMade(options) {
    const made = [];
    await trainModel({
      ...TOY,
      ...options,
      onProgress: ({ stage, message }) => message === 'started' && made.push(stage),
    });
    return made;
  }

  test('resumes at the last finished stage, with the same result', async () => {
    const stop = ({ stage }) => {
      if (stage === 'phrases') throw new Error('stopped');
    };
    await expect(trainModel({ ...TOY, out: path('resumed'), onProgress: stop })).rejects.toThrow('stopped');
    expect(await stagesMade({ out: path('resumed') })).toEqual(['phrases', 'word-order']);
    expect((await openModel(path('resumed'))).manifest).toEqual(model.manifest);
  });

  test('makes again what depends on changed data or options', async () => {
    expect(await stagesMade({ out: path('order'), reuse: path('base'), order: 3 })).toEqual(['language-model']);
    expect(await stagesMade({ out: path('data'), reuse: path('base'), train: TOY.train.slice(1) })).toHaveLength(6);
  });

  test('copes with five copies of one pair', async () => {
    const pair = ['شىنجاڭ ئۇنىۋېرسىتېتى', '新疆大学'];
    const tiny = await trainModel({ ...TOY, train: Array(5).fill(pair), dev: [pair], out: path('tiny') });
    expect(tiny.translate(pair[0])[0].text).toBe(pair[1]);
  });

  test.each([
    [{ out: path('base') }, /already holds a model/],
    [{ order: 0 }, /^bad option: order: /],
    [{ beem: 3 }, /^bad option: beem: /],
    [{ similarity: 'cosine' }, /needs the option tensorflow/],
    [{ dev: [] }, /no pairs to tune on/],
    [{ train: [['ئا '.repeat(200), '啊']] }, /no training pair can be used/],
  ])('refuses bad request %#', (options, message) =>
    expect(trainModel({ ...TOY, out: path('refused'), ...options })).rejects.toThrow(message),
  );
});

test.each([
  ['phrases', (bytes) => bytes.subarray(0, 500), /cannot use phrases-\w+\.bin: it is cut short or damaged/],
  [
    'manifest',
    (bytes) => String(bytes).replace('"formatVersion": 1', '"formatVersion": 2'),
    /model\.json: formatVersion: this release reads/,
  ],
  [
    'manifest',
    (bytes) => String(bytes).replace('"text-', '"../text-'),
    /files\.text: this is not the name of a model file/,
  ],
])('a damaged %s file is named', async (name, damage, message) => {
  cpSync(path('base'), path('damaged'), { recursive: true });
  const file = path('damaged', model.manifest.files[name] ?? 'model.json');
  writeFileSync(file, damage(readFileSync(file)));
  await expect(openModel(path('damaged'))).rejects.toThrow(message);
});
