import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { trainNameModel } from '@ug/name-translit';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { InputError, ModelError, pipeline } from '../src';

const organization = await pipeline('organization');
const textOf = async (name, translate = organization) => (await translate(name)).text;

describe('organisation names', () => {
  test('take their direction from the script', async () => {
    const results = await organization(['新疆大学', 'شىنجاڭ ئۇنىۋېرسىتېتى']);
    expect(results.map(({ text }) => text)).toEqual(['شىنجاڭ ئۇنىۋېرسىتېتى', '新疆大学']);
    expect(results[0]).toMatchObject({ source: '新疆大学', candidates: { 0: { system: 'lexicon' } } });
  });

  test.each(['lexicon', 'neural'])('come from the %s alone on request', async (system) => {
    const translate = await pipeline('organization', { system });
    const results = await translate(['库车市教育局', 'كۇچا شەھەرلىك مائارىپ ئىدارىسى']);
    expect(results.map(({ text }) => text)).toEqual(['كۇچا شەھەرلىك مائارىپ ئىدارىسى', '库车市教育局']);
    expect(new Set(results.flatMap(({ candidates }) => candidates.map((each) => each.system)))).toEqual(
      new Set([system]),
    );
  });

  test('go to the neural model when the lexicon is in doubt, or on request', async () => {
    const [clear, doubtful] = ['قەشقەر ۋىلايەتلىك مائارىپ ئىدارىسى', 'شيامېن لۇيوۋ شىركىتى'];
    const asked = async (translate) =>
      (await translate([clear, doubtful])).map(({ candidates }) => candidates[0].neural !== undefined);
    expect(await asked(organization)).toEqual([false, true]);
    expect(await asked(await pipeline('organization', { system: 'both' }))).toEqual([true, true]);
  });

  test.each(['Shinjang uniwérsitéti', 'SHINJANG UNIWËRSITËTI', 'Шинҗаң университети'])(
    '%s is read from ug',
    async (name) => {
      expect(await textOf(name, await pipeline('organization', { from: 'ug' }))).toBe('新疆大学');
    },
  );

  test.each([undefined, 'neural'])('keep numbers, brackets and Latin brands (%s)', async (system) => {
    const translate = await pipeline('organization', { system });
    expect(await textOf('QZX（中国）有限公司', translate)).toBe('QZX (جۇڭگو) چەكلىك شىركىتى');
    expect(await textOf('解放军7531医院', translate)).toContain('7531');
    expect(await textOf('قۇمۇل شەھەرلىك 37-ئوتتۇرا مەكتەپ', translate)).toMatch(/^哈密市第?(三十七|37)中学?$/);
  });

  test('a guess by sound is less confident than known terms', async () => {
    const [known, guessed] = await organization(['قەشقەر ۋىلايەتلىك مائارىپ ئىدارىسى', 'شيامېن لۇيوۋ شىركىتى']);
    expect(known.confidence).toBeGreaterThan(0.8);
    expect(guessed.confidence).toBeLessThan(0.6);
  });

  test('a result depends on neither the batch nor nbest', async () => {
    const names = ['喀什星河贸易有限公司', 'خوتەن يىپەك زاۋۇتى', '鑫龘公司', 'شيامېن لۇيوۋ شىركىتى', '联合国'];
    const alone = await Promise.all(names.map((name) => organization(name)));
    expect(await organization(names)).toEqual(alone);
    const first = await (await pipeline('organization', { nbest: 1 }))(names);
    expect(first).toEqual(alone.map((result) => ({ ...result, candidates: result.candidates.slice(0, 1) })));
  });
});

describe('inputs that users bring', () => {
  test.each([
    [
      'shaped text',
      '\uFED7\uFEEA\uFEB7\uFED8\uFEEA\uFEAD \uFE91\uFE8E\uFEE7\uFEDC\uFBE9\uFEB4\uFEF0',
      'قەشقەر بانكىسى',
    ],
    ['a Persian keyboard', 'قەشقەر بان\u06A9ىسى', 'قەشقەر بانكىسى'],
    ['a decomposed hamza', '\u064A\u0654اقسۇ بانكىسى', 'ئاقسۇ بانكىسى'],
    ['direction marks and tatweel', '\u200Fكى\u061Cتـاب\u202C دۇكىنى', 'كىتاب دۇكىنى'],
    ['a variation selector', '神\u{E0100}社', '神社'],
    ['traditional characters and spaces', '新疆 大學', '新疆大学'],
    ['full-width figures', '第４中学', '第4中学'],
  ])('%s', async (_, typed, clean) => expect(await textOf(typed)).toBe(await textOf(clean)));

  test.each(['déngiz', 'dëngiz', 'de\u0301ngiz', 'de\u0308ngiz'])('%s', async (word) => {
    const translate = await pipeline('organization', { from: 'ug' });
    expect(await textOf(`${word} bankisi`, translate)).toBe(await textOf('دېڭىز بانكىسى'));
  });

  test.each(['·', '•', '・', '.'])('%s separates the parts of a name', async (dot) => {
    expect(await textOf(`阿迪力${dot}买买提`, await pipeline('name'))).toBe('ئادىل مەمەت');
  });

  test('blank texts stay blank', async () => {
    const results = await organization(['大学', '', ' ', '\u3000', '银行']);
    expect(results.map(({ text, error }) => error ?? text)).toEqual(['ئۇنىۋېرسىتېت', '', '', '', 'بانكا']);
  });

  test.each([undefined, 'neural'])('an unseen character is spelled by its sound (%s)', async (system) => {
    expect(await textOf('鑫龘公司', await pipeline('organization', { system }))).toMatch(/^شىن[دت]ا شىركىتى$/);
  });

  test('astral characters and markers are not lost', async () => {
    expect(await textOf('𠮷林公司')).toMatch(/^(𠮷 |جى)لىن شىركىتى$/u);
    expect(await textOf('<unk>__proto__公司')).toMatch(/unk.*proto.*شىركىتى/);
  });

  test.each([undefined, 'neural'])('repetition stops, with low confidence (%s)', async (system) => {
    const { text, confidence } = await (await pipeline('organization', { system }))('哈'.repeat(40));
    expect(text.length).toBeLessThan(1000);
    expect(confidence).toBeLessThan(0.05);
  });

  test('any text gets a translation or an error', async () => {
    const translate = await pipeline('name');
    const unit = fc.oneof(
      fc.constantFrom('新疆', '局', 'بانكا', 'ئادىل', ' ', '-', '·', '3'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, maxLength: 5 }), async (source) => {
        const [{ text, error, confidence }] = await translate([source]);
        expect(confidence >= 0 && confidence <= 1).toBe(true);
        if (/[新局ب]/.test(source)) expect(error ?? text).not.toBe('');
      }),
    );
  });
});

describe('people and places', () => {
  test.each([
    ['person', 'ئادىل', '阿迪力'],
    ['person', '曾国藩', 'زېڭ گوفەن'],
    ['place', 'قەشقەر', '喀什'],
    ['place', '莎车县', 'يەكەن ناھىيەسى'],
    ['name', 'ئادىل', '阿迪力'],
    ['name', '王建军', 'ۋاڭ جيەنجۈن'],
    ['name', '张学会', 'جاڭ شۆخۇي'],
    ['name', 'ئۈرۈمچى', '乌鲁木齐'],
    ['name', '教育局', 'مائارىپ ئىدارىسى'],
  ])('%s: %s', async (task, source, text) => expect(await textOf(source, await pipeline(task))).toBe(text));

  test('a result tells nothing about the person', async () => {
    const result = await (await pipeline('person'))('ئايگۈل');
    expect(JSON.stringify(result)).not.toMatch(/gender|male|origin|uyghur|chinese/i);
  });

  test("use the user's own model", async () => {
    const model = trainNameModel([{ ug: 'ئادىل', zh: '雅迪尔' }]);
    expect(await textOf('ئادىل', await pipeline('person', { model }))).toBe('雅迪尔');
  });
});

describe('a glossary', () => {
  const glossary = [
    { zh: '大学', ug: 'ئالىي مەكتەپ' },
    { zh: '阿地力', ug: 'ئادىل' },
  ];

  test.each([
    ['organization', {}, '新疆大学', 'شىنجاڭ ئالىي مەكتىپى'],
    ['organization', { system: 'neural' }, '新疆大学', 'شىنجاڭ ئالىي مەكتىپى'],
    ['person', {}, 'ئادىل', '阿地力'],
    ['name', {}, 'ئادىل مەمەت', '阿地力·买买提'],
  ])('wins for %s %o', async (task, options, source, text) => {
    const { candidates } = await (await pipeline(task, { ...options, glossary }))(source);
    expect(candidates[0]).toMatchObject({ text, system: 'glossary' });
  });
});

describe('errors', () => {
  test.each([
    [{}, 'Xinjiang University', /not Chinese or Uyghur/],
    [{ from: 'zh' }, 'بانكا', /is Uyghur, not Chinese/],
    [{ to: 'zh' }, '银行', /is Chinese, not Uyghur/],
    [{}, '新疆 بانكا', /mixes/],
    [{}, 'جامعة القاهرة', /neither/],
    [{}, 'とよた自動車', /neither/],
    [{}, '大'.repeat(121), /at most 120/],
    [{}, '大'.repeat(1e7), /at most 120/],
  ])('%o refuses a text (%#)', async (options, text, message) => {
    const translate = await pipeline('organization', options);
    await expect(translate(text)).rejects.toThrow(message);
    expect(await translate([text])).toMatchObject([{ text: '', error: expect.stringMatching(message) }]);
  });

  test.each([
    ['organisation', {}, /bad task/],
    ['name', { from: 'en' }, /between zh and ug/],
    ['name', { from: 'zh', to: 'zh-CN' }, /both zh/],
    ['name', { nbset: 2 }, /nbset/],
    ['translation', {}, /no sentence model ships/],
  ])('%s %o is refused', async (task, options, message) => {
    await expect(pipeline(task, options)).rejects.toSatisfy((e) => e instanceof InputError && message.test(e.message));
  });

  test('a damaged model is named', async () => {
    const model = mkdtempSync(join(tmpdir(), 'model-'));
    onTestFinished(() => rmSync(model, { recursive: true }));
    cpSync(new URL('../models/organization-zh-ug', import.meta.url), model, { recursive: true });
    expect(await textOf('库车市教育局', await pipeline('translation', { model }))).toBe(
      'كۇچا شەھەرلىك مائارىپ ئىدارىسى',
    );
    const weights = join(model, 'weights.safetensors');
    writeFileSync(weights, readFileSync(weights).fill(0, 1e5, 1e5 + 8));
    await expect(pipeline('organization', { model })).rejects.toSatisfy(
      (e) => e instanceof ModelError && e.message.startsWith(`${weights} is damaged`),
    );
  });
});
