import { readFileSync } from 'node:fs';
import { convert, inflect } from '@ug/uyghur-syllabify';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanName, findOrganizations } from '../src';

const spansIn = (text, options?) => findOrganizations(text, options).map((mention) => mention.text);
const namesIn = (text, options?) => findOrganizations(text, options).map((mention) => mention.name);

/** Checks a text whose names stand in square brackets. */
function expectMarked(marked) {
  const text = marked.replace(/[[\]]/g, '');
  const found = findOrganizations(text).reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}[${rest.slice(start, end)}]${rest.slice(end)}`,
    text,
  );
  expect(found).toBe(marked);
}

describe('Chinese', () => {
  test('a mention has offsets and a name', () => {
    expect(findOrganizations('他在新疆大学工作。')).toEqual([
      { text: '新疆大学', start: 2, end: 6, name: '新疆大学', language: 'zh' },
    ]);
  });

  test.each([
    '[新疆大学]教授张三在[喀什地区第一人民医院]住院。',
    '[阿克苏地区教育局]与[温宿县职业技术学校]签约',
    '[北京大学]和[清华大学]联合主办',
    '记者采访了[华为技术有限公司]总裁。',
    '[中国科学院新疆理化技术研究所]研究员',
    '书记到[伽师县江巴孜乡中心小学]调研',
    '[库车市住房和城乡建设局]发出通知',
    '[中国驻法国大使馆]表示',
    '[轮台县委]召开会议',
    '• [新疆大学]',
    '会议结束了.[新疆大学]获奖',
    '由[青海电视台]制作',
    '他就读于[北京大学生物系]。',
    '她加入了[天翔（上海）贸易有限公司]。',
    '[北京大学]（原京师大学堂）',
    '[喀什大学] [和田师范专科学校]\t[复旦大学]',
    '[新疆大学][喀什大学][石河子大学]',
  ])('%s', expectMarked);

  test.each([
    '我在北京上大学。',
    '新疆大学生就业形势良好。',
    '这是一家日本公司。',
    '美国政府没有回应。',
    '村子位于和田县南部。',
    '飞机降落在喀什机场。',
    '中国会继续努力。',
    '他是阿里木·买买提，她是古丽。',
    '文章登在《光明日报》上。',
  ])('%s has no organisation', expectMarked);

  test.each([
    ['新疆 大學', '新疆大学'],
    ['乌鲁木齐市第４中学', '乌鲁木齐市第4中学'],
    ['𠮷林大学', '𠮷林大学'],
    ['神\u{E0100}户大学', '神户大学'],
    ['新疆\u200B大学', '新疆大学'],
    ['鑫龘公司', '鑫龘公司'],
    ['ＡＢＣ贸易公司', 'ABC贸易公司'],
  ])('%s keeps its offsets as typed', (typed, name) => {
    const before = '😀𠮷，他在';
    expect(findOrganizations(`${before}${typed}工作`)).toMatchObject([
      { text: typed, start: before.length, end: before.length + typed.length, name },
    ]);
  });

  test.each(['·', '•', '・', '.'])('%s stands between the parts of a name', (dot) => {
    expect(namesIn(`她考入了汉斯${dot}克劳斯大学。`)).toEqual(['汉斯·克劳斯大学']);
  });

  test('markers are text, and a line separator ends a name', () => {
    expect(spansIn('a@@ b, x_B, <unk>, __proto__, 甲 ||| 新疆大学 ||| 乙')).toEqual(['新疆大学']);
    expect(spansIn('喀什\u2028新疆大学\n图书馆')).toEqual(['新疆大学']);
  });

  test('a clause of any length loses no name at the edge of a window', () => {
    const unit = '他曾经在喀什地区第一人民医院工作而且';
    const starts = findOrganizations(unit.repeat(700)).map(({ start, end }) => [start, end]);
    expect(starts).toEqual(Array.from({ length: 700 }, (_, i) => [i * unit.length + 4, i * unit.length + 14]));
  });
});

describe('Uyghur', () => {
  const university = 'شىنجاڭ ئۇنىۋېرسىتېتى';

  test.each([
    ['شىنجاڭ ئۇنىۋېرسىتېتىدا', university, 'locative'],
    ['شىنجاڭ ئۇنىۋېرسىتېتىدىكى', university, 'locative'],
    ['شىنجاڭ ئۇنىۋېرسىتېتىنىڭمۇ', university, 'genitive'],
    ['قەشقەر شەھەرلىك دوختۇرخانىغا', 'قەشقەر شەھەرلىك دوختۇرخانا', 'dative'],
    ['ئۈرۈمچى شەھەرلىك 4-ئوتتۇرا مەكتەپتىن', 'ئۈرۈمچى شەھەرلىك 4-ئوتتۇرا مەكتەپ', 'ablative'],
    ['«ئارمان» سودا شىركىتىنى', '«ئارمان» سودا شىركىتى', 'accusative'],
    ['فىرانسىيەدە تۇرۇشلۇق باش ئەلچىخانىسى', 'فىرانسىيەدە تۇرۇشلۇق باش ئەلچىخانىسى', 'nominative'],
  ])('%s', (typed, name, inCase) => {
    expect(findOrganizations(`ئۇ ${typed} كۆردى.`)).toEqual([
      { text: typed, start: 3, end: 3 + typed.length, name, language: 'ug', case: inCase },
    ]);
  });

  test.each(['genitive', 'accusative', 'dative', 'locative', 'ablative'])('undoes the %s', (name) => {
    const names = ['كۇچا شەھەرلىك مائارىپ ئىدارىسى', 'بىرلەشكەن دۆلەتلەر تەشكىلاتى', 'خوتەن ۋىلايەتلىك كۇتۇپخانا'];
    const text = names.map((each) => `بىز ${inflect(each, { case: name })} بىلدۇق.`).join(' ');
    expect(findOrganizations(text)).toMatchObject(names.map((each) => ({ name: each, case: name })));
  });

  test.each([
    'ئادىل [قەشقەر ئۇنىۋېرسىتېتىغا] باردى.',
    '[شىنجاڭ ئۇنىۋېرسىتېتى] ۋە [قەشقەر ئۇنىۋېرسىتېتى]',
    '[شىنجاڭ ئۇنىۋېرسىتېتى]（[新疆大学]）',
    'ئادىل مەكتەپكە باردى.',
    'ياپونىيە شىركەتلىرى كەلدى.',
  ])('%s', expectMarked);

  test.each([
    ['shaped letters', '\uFEB7\uFBE9\uFEE8\uFEA0\uFE8E\uFBD3 ئۇنىۋېرسىتېتىدا'],
    ['a decomposed hamza', 'شىنجاڭ \u064A\u0654ۇنىۋېرسىتېتىدا'],
    ['direction marks and tatweel', 'شىن\u061Cجـاڭ\u200F ئۇنىۋېرسىتېتىدا'],
  ])('reads %s', (_, typed) => {
    expect(findOrganizations(`\u200Fئۇ ${typed} ئوقۇيدۇ`)).toMatchObject([{ text: typed, start: 4, name: university }]);
  });

  test.each(['latin', 'cyrillic'])('reads %s script on request', (to) => {
    const text = convert('ئۇ شىنجاڭ ئۇنىۋېرسىتېتىدا ئوقۇيدۇ.', { to });
    expect(findOrganizations(text, { language: 'ug' })).toMatchObject([{ start: 2, name: university }]);
    expect(findOrganizations(text)).toEqual([]);
  });
});

test('mentions are ordered slices of any text', () => {
  const pieces = [
    ...'新疆 大学 大學 公司 市 第 ４ 局 的 和 驻 （ ） “ ” 《 》 · . - 哈 𠮷 \ud800 \u{E0100} \u200B \n A b 1 « » ( )'.split(
      ' ',
    ),
    ...'شىنجاڭ ئۇنىۋېرسىتېتى شىركىتى شەھەرلىك ۋە دا نىڭ 2- ـ'.split(' '),
    ...[' ', ' ', ' ', '新疆大学', ' شىنجاڭ ئۇنىۋېرسىتېتى'],
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((each) => each.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      let position = 0;
      for (const { text: span, start, end, name, language } of findOrganizations(text)) {
        expect(start).toBeGreaterThanOrEqual(position);
        expect(span).toBe(text.slice(start, end));
        expect(span).toMatch(/^\S(.*\S)?$/u);
        if (language === 'zh') expect(name).toBe(cleanName(span, 'zh'));
        position = end;
      }
    }),
    { seed: 8, numRuns: 500 },
  );
});

test.each(['', ' \u3000\n', '哈'.repeat(40), `${'一'.repeat(5000)}局`, '会'.repeat(5000), 'ا'.repeat(5000)])(
  'blank or runaway text has no names (%#)',
  (text) => expect(findOrganizations(text)).toEqual([]),
);

test('bad arguments are refused', () => {
  expect(() => findOrganizations(undefined)).toThrow('the text is undefined, not a string');
  expect(() => findOrganizations('', { language: 'ja' })).toThrow('zh or ug, not "ja"');
});

test('the lists have only names that the finder reads', () => {
  const rows = readFileSync(new URL('../data/finder/lists.tsv', import.meta.url), 'utf8').match(/^[^#\r\n].*/gm);
  expect(
    rows.filter((row) => !/^(thing|common|weak|trade|suffix|function|quantifier|stop)\t[^\s|]+(\|[^\s|]+)*$/.test(row)),
  ).toEqual([]);
});
