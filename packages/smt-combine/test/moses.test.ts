import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import type { PhraseModel } from '../src';
import { formatNbest, readNbest } from '../src';
import { readLanguageModel } from '../src/formats/arpa';
import { readIni } from '../src/formats/ini';
import { readTables } from '../src/formats/phrase-table';
import { exportMoses, importMoses, openModel, openText, trainModel } from '../src/train';
import { HELD_OUT, scratch, TOY, textFile } from './toy';

const path = scratch();

test('a Moses model keeps its scores', async () => {
  const files = {
    'moses.ini': `[distortion-limit]\n6\n[feature]\nUnknownWordPenalty\nWordPenalty\nPhrasePenalty\nDistortion # linear
PhraseDictionaryMemory name=TranslationModel0 num-features=2 path=table\nKENLM name=LM0 factor=0 path=lm order=1
[weight]\nUnknownWordPenalty0= 1\nWordPenalty0= -1\nPhrasePenalty0= 0.2\nTranslationModel0= 0.2 0.3\nDistortion0= 0.3\nLM0= 0.5`,
    table: '\uFEFFa ||| &lt;x&gt; &#124; ||| 0.5 0.25 ||| 0-0 ||| 2 2 1 ||| |||\r\n',
    lm: '\\data\\\nngram 1=5\n\\1-grams:\n-1 <unk>\n-99 <s>\n-1 </s>\n-2 &lt;x&gt;\n-3 &#124;\n\\end\\',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);
  await importMoses(path('moses.ini'), { from: 'de', to: 'en', out: path('small') });
  const model = await openModel(path('small'));
  const score = 2 + 0.2 + 0.2 * Math.log(0.5) + 0.3 * Math.log(0.25) - 0.5 * 6 * Math.LN10;
  expect(model.translate('a')).toMatchObject([{ text: '<x> |', score: expect.closeTo(score, 2) }]);
  expect(model.translate('b')).toMatchObject([{ text: 'b', score: expect.closeTo(1 + 0.2 - 100 - Math.LN10, 2) }]);
});

describe('an exported model', () => {
  const options = { ...TOY, train: [...TOY.train, ['كىتاب | <s>', '书 | <s>']], iterations: 0 };
  const file = (name) => path('moses', `${name}.gz`);
  let model: PhraseModel;
  beforeAll(async () => {
    model = await trainModel({ ...options, out: path('base') });
    await exportMoses(path('base'), path('moses'), { gzip: true });
  });

  test('is imported again', async () => {
    await importMoses(path('moses', 'moses.ini'), { from: 'ug', to: 'zh', out: path('imported') });
    const imported = await openModel(path('imported'));
    expect(imported.manifest.weights).toEqual(model.manifest.weights);
    expect(imported.translate('يېڭى كىتاب')[0].text).toBe('新 书');
    expect(String(gunzipSync(readFileSync(file('corpus.target'))))).toMatch(/书 &#124; &lt; /);
  });

  test.each([
    { alignment: file('alignment') },
    { arpa: file('lm.arpa') },
    { phraseTable: file('phrase-table'), reorderingTable: file('reordering-table') },
  ])('can replace stage %#', async (stage) => {
    const swapped = await trainModel({ ...options, ...stage, out: path('swapped'), force: true });
    const list = (each) => each.translate(HELD_OUT[0][0], { nbest: 3 });
    expect(list(swapped)).toMatchObject(
      list(model).map(({ text, score }) => ({ text, score: expect.closeTo(score, 3) })),
    );
  });

  test('does not fit a corpus that is segmented otherwise', async () => {
    const other = { ...options, segmentation: 'none', out: path('other') };
    await expect(trainModel({ ...other, arpa: file('lm.arpa') })).rejects.toThrow(
      /lm\.arpa\.gz has only \d+% of the corpus' tokens/,
    );
    await expect(trainModel({ ...other, alignment: file('alignment') })).rejects.toThrow(
      /alignment\.gz, line 1: the link \S+ is outside/,
    );
  });

  test('replaces no file unasked', () =>
    expect(exportMoses(path('base'), path('moses'))).rejects.toThrow(/moses\.ini exists/));

  test('is not read when it is cut short', async () => {
    writeFileSync(path('cut.gz'), readFileSync(file('phrase-table')).subarray(0, 900));
    await expect(readTables(openText(path('cut.gz')))).rejects.toThrow(/cannot read \S+cut\.gz: unexpected end/);
  });
});

test('an n-best list keeps any text', async () => {
  const text = fc
    .array(fc.constantFrom('甲', ' ||| ', '&amp;', '<unk>', '[', '"', '\u2028'), { maxLength: 5 })
    .map((parts) => `a${parts.join('')}b`);
  const lists = fc.array(fc.array(fc.record({ text, score: fc.integer({ min: -999, max: 999 }) }), { minLength: 1 }), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(lists, async (all) => {
      expect(await readNbest({ name: 'list', lines: all.map((list, s) => formatNbest(s, list)) })).toEqual(all);
    }),
  );
});

test.each([
  [
    '\n0 ||| a  ||| LM0= -1 ||| -2 ||| 0-0\n2 ||| b |||  ||| 3',
    [[{ text: 'a', score: -2 }], [], [{ text: 'b', score: 3 }]],
  ],
  ['{"candidates":[{"text":"a","score":-2,"system":"model"}]}\n{"candidates":[]}', [[{ text: 'a', score: -2 }], []]],
  [
    '\n甲 ||| 乙\tb',
    [
      [],
      [
        { text: '甲 ||| 乙', score: 0 },
        { text: 'b', score: -1 },
      ],
    ],
  ],
])('reads the list %j', async (text, lists) => expect(await readNbest(textFile('list', text))).toEqual(lists));

const withTable = (file) => readTables(textFile('table', 'a ||| x ||| 1'), file);
test.each([
  [readTables, 'a ||| x ||| 1\nb ||| y', /^f, line 2: expected "source/],
  [readTables, 'a ||| x ||| 0,5', /^f, line 1: "0,5" is not a number/],
  [readTables, 'a ||| x ||| -2', /^f, line 1: the score -2 is negative/],
  [readTables, 'a ||| x ||| 1\n\nb ||| x ||| 1 1', /^f, line 3: 2 scores, where earlier lines have 1/],
  [readTables, 'a ||| x ||| 1\na ||| x ||| 1', /^f, line 2: .* twice/],
  [withTable, 'a ||| x ||| 1 1 1', /^f, line 1: 3 scores, where an msd/],
  [readNbest, '0 ||| a ||| LM= 1 ||| 1\n1 ||| b', /^f, line 2: expected "id/],
  [readNbest, '0 ||| a ||| LM= 1 ||| nan', /^f, line 1: "nan" is not a number/],
  [readNbest, '1 ||| a ||| ||| 1\n0 ||| a ||| ||| 1', /^f, line 2: sentence 0 comes after sentence 1/],
  [readNbest, '99999999999 ||| a ||| ||| 1', /^f, line 1: .* is not the next sentence/],
  [readNbest, '{"candidates":[{"text":"a"}]}', /^f, line 1: candidates\.0\.score/],
  [readLanguageModel, '\\data\\\nngram 1=1\n\\1-grams:\nx a', /^f, line 4: "x" is not a number/],
  [readIni, '[feature]\nOpSequenceModel path=osm', /^f, line 2: the feature "OpSequenceModel" is not among/],
])('malformed file %# is reported with its name and line', (read, text, message) =>
  expect(read(textFile('f', text))).rejects.toThrow(message),
);
