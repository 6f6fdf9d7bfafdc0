import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { cleanName, createGlossary, keepsLiterals, MAX_NAME_LENGTH, translateName } from '../src';
import { figuresOf, ordinalPieces } from '../src/grammar/numbers';

const best = (name, to, glossary) => translateName(name, { to, glossary })[0].text;

describe.each([
  ['a possessed head', '喀什大学', 'قەشقەر ئۇنىۋېرسىتېتى'],
  ['raising before the possessive', '和田银行', 'خوتەن بانكىسى'],
  ['an attributive level, front harmony', '伊宁市教育局', 'غۇلجا شەھەرلىك مائارىپ ئىدارىسى'],
  ['an attributive level, rounded back harmony', '米东区教育局', 'مىدۇڭ رايونلۇق مائارىپ ئىدارىسى'],
  ['a possessed level before a name', '甘肃省兰州市教育局', 'گەنسۇ ئۆلكىسى لەنجۇ شەھەرلىك مائارىپ ئىدارىسى'],
  ['an ordinal, and a head with no possessor', '哈密市第十二中学', 'قۇمۇل شەھەرلىك 12-ئوتتۇرا مەكتەپ'],
  ['a Party committee', '哈密市委', 'قۇمۇل شەھەرلىك پارتكوم'],
  ['a committee of the Party', '中共哈密市委宣传部', 'ج ك پ قۇمۇل شەھەرلىك كومىتېتى تەشۋىقات بۆلۈمى'],
  ['a government', '哈密市政府', 'قۇمۇل شەھەرلىك ھۆكۈمەت'],
  ['a people, not a country', '博尔塔拉蒙古自治州教育局', 'بورتالا موڭغۇل ئاپتونوم ئوبلاستلىق مائارىپ ئىدارىسى'],
  ['a village committee', '兰干村村民委员会', 'لەڭگەر كەنت ئاھالە كومىتېتى'],
  ['a name after a level', '伊宁市买买提食品厂', 'غۇلجا شەھىرى مەمەت يېمەكلىك زاۋۇتى'],
  ['a postposition', '法国驻日本大使馆', 'فىرانسىيەنىڭ ياپونىيەدە تۇرۇشلۇق باش ئەلچىخانىسى'],
  ['brackets and a Latin brand', 'ABB（中国）有限公司', 'ABB (جۇڭگو) چەكلىك شىركىتى'],
  ['an association with a name', '伊宁市龟兹文化研究会', 'غۇلجا شەھەرلىك كۈسەن مەدەنىيىتى تەتقىقات جەمئىيىتى'],
  ['the service of a township', '和田县布扎克乡文化站', 'خوتەن ناھىيەسى بۇزاق يېزىلىق مەدەنىيەت پونكىتى'],
  ['a ministry of a country', '巴西渔业部', 'بىرازىلىيە بېلىقچىلىق مىنىستىرلىقى'],
  ['a ministry of a republic', '哈萨克斯坦共和国畜牧部', 'قازاقىستان جۇمھۇرىيىتى چارۋىچىلىق مىنىستىرلىقى'],
  ['a ministry that ends like a department', '印度旅游发展部', 'ھىندىستان ساياھەت تەرەققىيات مىنىستىرلىقى'],
  ['a department of a company', '巴西石油公司渔业部', 'بىرازىلىيە نېفىت شىركىتى بېلىقچىلىق بۆلۈمى'],
  ['a department in a city', '纽约渔业部', 'نيۇ-يورك بېلىقچىلىق بۆلۈمى'],
  ['a department for a country', '美国销售部', 'ئامېرىكا سېتىش بۆلۈمى'],
  [
    'a company that only lies in its county',
    '轮台县建材有限公司',
    'بۈگۈر ناھىيەسى قۇرۇلۇش ماتېرىياللىرى چەكلىك شىركىتى',
  ],
  ['a fruit, not a brand', '叶城县石榴专业合作社', 'قاغىلىق ناھىيەسى ئانار كەسپىي ھەمكارلىق كوپىراتىپى'],
  ['a township named like a county', '伊宁县喀什镇人民政府', 'غۇلجا ناھىيەسى قاش بازارلىق خەلق ھۆكۈمىتى'],
  ['a landmark', '独山子大峡谷景区', 'مايتاغ چوڭ جىلغىسى مەنزىرە رايونى'],
  ['a tribunal', '莎车县人民法院阿瓦提人民法庭', 'يەكەن ناھىيەلىك خەلق سوت مەھكىمىسى ئاۋات خەلق سوتى'],
  ['a title', '《哈密》杂志社', '«قۇمۇل» ژۇرنىلى نەشرىياتى'],
  ['a state, not a prefecture', '俄亥俄州教育局', 'ئوھايو شتاتلىق مائارىپ ئىدارىسى'],
])('%s', (_, zh, ug) => {
  test(zh, () => expect(best(zh, 'ug')).toBe(ug));
  test(ug, () => expect(best(ug, 'zh')).toBe(zh));
});

test.each([
  ['哈密二中', 'قۇمۇل 2-ئوتتۇرا مەكتىپى'],
  ['北京鑫龘公司', 'بېيجىڭ شىندا شىركىتى'],
  ['喀什家政服务公司', 'قەشقەر ئائىلە مۇلازىمىتى شىركىتى'],
  ['喀什大学第三附属医院', 'قەشقەر ئۇنىۋېرسىتېتى قارمىقىدىكى 3-دوختۇرخانا'],
  ['喀什泌尿外科医院', 'قەشقەر سۈيدۈك يولى كېسەللىكلىرى دوختۇرخانىسى'],
  ['莎车县荒地镇12村村民委员会', 'يەكەن ناھىيەسى خاڭدى بازىرى 12-كەنت ئاھالە كومىتېتى'],
  ['北京队', 'بېيجىڭ كوماندىسى'],
  ['平安保险', 'پىڭئەن سۇغۇرتىسى'],
])('%s', (zh, ug) => expect(best(zh, 'ug')).toBe(ug));

test.each([
  ['an old spelling', 'قەشقەر ئۇنىۋېرستېتى', '喀什大学'],
  ['a typo', 'قەشقەر مائارىپ ئىدارسى', '喀什教育局'],
  ['other vowels in a foreign name', 'مىننىسۇتا ئۇنىۋېرسىتېتى', '明尼苏达大学'],
  ['a converb for a hyphen', 'قەشقەر چارلاپ لايىھىلەش ئىنستىتۇتى', '喀什勘测设计院'],
  ['other suffixes inside a term', 'قەشقەر كېسەللىك ئالدىنى ئېلىش ۋە كونترول مەركىزى', '喀什疾病预防控制中心'],
  ['a number inside no term', 'قەشقەر 3-خەلق دوختۇرخانىسى', '喀什第三人民医院'],
  ['a list', 'قەشقەر مەدەنىيەت، تەنتەربىيە ئىدارىسى', '喀什文化体育局'],
  ['a case suffix', 'قەشقەر ئۇنىۋېرسىتېتىدا', '喀什大学'],
  ['a direction before the road', 'غەربىي بېيجىڭ يولى ساقچىخانىسى', '北京西路派出所'],
  ['one of two namesakes by its county', 'خوتەن ناھىيەسى خانئېرىق بازىرى', '和田县罕艾日克镇'],
  ['the other namesake', 'يېڭىشەھەر ناھىيەسى خانئېرىق بازىرى', '疏勒县罕南力克镇'],
  ['an unlisted spelling of a township', 'توققۇزتارا ناھىيەسى كۆردەلەڭ بازىرى', '巩留县库尔德宁镇'],
  ['a township that its county lacks', 'خوتەن ناھىيەسى لۈكچۈن بازىرى', '和田县鲁克沁镇'],
  ['a word that serves as a brand', 'قەشقەر ئەركىن ساياھەت چەكلىك شىركىتى', '喀什艾尔肯旅游有限公司'],
  ['a personal name', 'ئابدۇللا دوختۇرخانىسى', '阿不都拉医院'],
])('reads %s', (_, ug, zh) => expect(best(ug, 'zh')).toBe(zh));

test('keeps the words around a postposition that fits no noun', () => {
  expect(best('قەشقەر قارشى مەركىزى', 'zh')).toMatch(/^喀什.*中心$/);
});

test('aligns the parts of each candidate, best first', () => {
  const candidates = translateName('喀什地区教育局', { to: 'ug', nbest: 4 });
  expect(candidates[0].parts.map(({ zh, ug }) => [zh, ug])).toEqual([
    ['喀什', 'قەشقەر'],
    ['地区', 'ۋىلايەتلىك'],
    ['教育局', 'مائارىپ ئىدارىسى'],
  ]);
  expect(new Set(candidates.map(({ text }) => text)).size).toBe(4);
  expect(candidates.map(({ score }) => score)).toEqual(candidates.map(({ score }) => score).sort((a, b) => b - a));
});

test('a result does not depend on the names before it', async () => {
  const names = ['新疆鑫龘泰商贸有限公司', '克伦威尔学会', '法国驻喀什领事馆', '和田市第二中学', '喀什市水利局'];
  const translateAll = async (order) => {
    vi.resetModules();
    const { translateName } = await import('../src');
    const both = (zh) => translateName(zh, { to: 'ug' }).map((ug) => [ug, translateName(ug.text, { to: 'zh' })]);
    return Object.fromEntries(order.map((zh) => [zh, both(zh)]));
  };
  expect(await translateAll(names.toReversed())).toEqual(await translateAll(names));
});

test('has no candidates for a blank name, and refuses an overlong one', () => {
  expect(translateName(' \u3000', { to: 'ug' })).toEqual([]);
  expect(() => translateName('大'.repeat(MAX_NAME_LENGTH.zh + 1), { to: 'ug' })).toThrow(/at most 120/);
});

test('the parts of any Chinese text join back to it', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'新疆大学第一二十附属驻反市委（）·3A 𠮷'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (name) => {
      const parts = translateName(name, { to: 'ug' })[0]?.parts ?? [];
      expect(parts.map(({ zh }) => zh).join('')).toBe(cleanName(name, 'zh'));
    }),
  );
});

test('any text with a Uyghur word has a translation', () => {
  const unit = fc.oneof(
    fc.constantFrom('بانكا', ' ', '-', '3', 'قارشى', 'ى', '('),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(fc.property(fc.string({ unit, maxLength: 8 }), (text) => best(`${text} بانكا`, 'zh').includes('银行')));
});

describe('numbers', () => {
  test.each([
    ['十', '10'],
    ['二十一', '21'],
    ['一百零三', '103'],
    ['一二三', '123'],
    ['十十', undefined],
  ])('%s is %s', (numerals, figures) => expect(figuresOf(numerals)).toBe(figures));

  test('an ordinal keeps its value both ways', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9999 }), (number) => {
        const zh = `哈密市${ordinalPieces(String(number))[0].zh}中学`;
        expect(best(zh, 'ug')).toContain(` ${number}-`);
        expect(keepsLiterals(best(best(zh, 'ug'), 'zh'), best(zh, 'ug'))).toBe(true);
      }),
    );
  });

  test.each([
    ['第四中学', '4-ئوتتۇرا مەكتەپ', true],
    ['第四中学', '5-ئوتتۇرا مەكتەپ', false],
    ['三亚', 'سەنيا', true],
    ['IBM公司', 'شىركىتى', false],
  ])('keepsLiterals(%s, %s)', (zh, ug, kept) => expect(keepsLiterals(zh, ug)).toBe(kept));
});

describe('a glossary', () => {
  const glossary = createGlossary([
    { zh: '大学', ug: 'ئۇنىۋېر' },
    { zh: '大学', ug: 'ئالىي مەكتەپ' },
    { zh: '星河', ug: 'سامانيولى' },
    { zh: '青石县', ug: 'كۆكتاش ناھىيەسى' },
  ]);

  test.each([
    ['新疆大学', 'شىنجاڭ ئالىي مەكتىپى'],
    ['喀什星河有限公司', 'قەشقەر سامانيولى چەكلىك شىركىتى'],
    ['青石县教育局', 'كۆكتاش ناھىيەلىك مائارىپ ئىدارىسى'],
  ])('wins inside %s, with the right suffixes', (zh, ug) => {
    expect(best(zh, 'ug', glossary)).toBe(ug);
    expect(best(ug, 'zh', glossary)).toBe(zh);
  });

  test('refuses an empty side', () => expect(() => createGlossary([{ zh: '大学', ug: ' ' }])).toThrow(/entry 1/));
});
