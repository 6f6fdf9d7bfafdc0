import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvOptions, formatCsv, unguarded } from '../src/sheet/csv';
import { glossaryOf } from '../src/sheet/glossary';
import { findColumn } from '../src/sheet/layout';
import { resultCells, resultLabels } from '../src/sheet/results';
import { headOf } from '../src/sheet/rows';

const numbered = (records) => records.map((cells, i) => ({ number: i + 1, cells: cells.map(String) }));
const rowsOf = (text, name = 'a.csv') => numbered(parse(text, csvOptions(text, name)));
const find = (text, options) => {
  const { header, column } = findColumn([{ head: headOf(rowsOf(text)) }], options);
  return [header?.number, column];
};

describe('CSV', () => {
  test.each([
    ['decimal commas', 'a.csv', '名单\n\n单位;金额\n甲;1,5\n乙;2,5', ['乙', '2,5']],
    ['tabs in a .csv file', 'a.csv', '单位\t地址\n甲\t一路,二号', ['甲', '一路,二号']],
    ['commas in a .txt file', 'a.txt', 'id,name\n1,甲', ['1', '甲']],
    ['bars', 'a.csv', 'id|name\n1|甲', ['1', '甲']],
    ['separators inside quotes', 'a.csv', 'id,name\n1,"甲;乙;\n丙;"', ['1', '甲;乙;\n丙;']],
    ['a declared separator', 'a.csv', 'sep=;\n1,5;甲,乙', ['1,5', '甲,乙']],
    ['a space before quotes', 'a.csv', 'id, name\n1, "甲,乙"', ['1', '甲,乙']],
    ['bare quotes', 'a.tsv', 'id\tname\n1\t"天山"公司', ['1', '"天山"公司']],
    ['mixed line ends', 'a.csv', 'a,b\r\nc,d\re,f\ng,h', ['g', 'h']],
    ['a list with one comma', 'a.txt', '甲\n乙\n丙\n丁,戊', ['丁,戊']],
    ['U+2028 in a cell', 'a.csv', '1,甲\u2028乙', ['1', '甲\u2028乙']],
  ])('reads %s', (_, name, text, last) => {
    expect(rowsOf(text, name).at(-1).cells).toEqual(last);
  });

  test('no text becomes a formula, and numbers stay numbers', () => {
    expect(
      formatCsv([['=1+1', '+A1', '-2+3', '@SUM(1)', ' =1', '＝1', 'a;=1', '-5', '-1.5e-3', '+8%', '-', 0.5]]),
    ).toBe(`'=1+1,'+A1,'-2+3,'@SUM(1),' =1,'＝1,"a;=1",-5,-1.5e-3,+8%,-,0.5\r\n`);
  });

  test('what is written is read back', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'=+-@",;\t\r\n 甲a1') });
    const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
    fc.assert(
      fc.property(rows, fc.constantFrom(',', ';', '\t'), (table, delimiter) => {
        const read = parse(formatCsv(table, delimiter), { delimiter, record_delimiter: ['\r\n', '\n'] });
        expect(read.map((cells) => cells.map(unguarded))).toEqual(table);
      }),
    );
  });
});

describe('findColumn', () => {
  test.each([
    ['a plain header', '序号,单位名称\n1,新疆大学', {}, [1, 1]],
    ['a title', '2024年单位名单\n序号,单位名称\n1,新疆大学', {}, [2, 1]],
    ['a title over one column', '名单\n单位名称\n新疆大学', {}, [2, 0]],
    ['notes as wide as the table', '单位,财政局\n日期,2024\n\n序号,单位名称\n1,新疆大学', {}, [4, 1]],
    ['group names over the header', '基本情况,,\n序号,姓名,年龄\n1,阿迪力,30', {}, [2, 1]],
    ['unfamiliar labels over figures', '学校,人数\n新疆大学,5\n喀什大学,6', {}, [1, 0]],
    ['the first of two sections', '序号,名称,年\n1,甲,1\n2,乙,2\n\n序号,名称,年,月\n1,丙,3,4', { column: 'B' }, [1, 1]],
    ['an English label', 'school\n新疆大学\n喀什大学', {}, [1, 0]],
    ['Uyghur labels', 'رەت,ئىدارە نامى\n1,شىنجاڭ ئۇنىۋېرسىتېتى', {}, [1, 1]],
    ['no header', '新疆大学\n喀什大学\n银行\n单位', {}, [undefined, 0]],
    ['no header, with figures', '1,新疆大学\n2,喀什大学', {}, [undefined, 1]],
    ['a label typed another way', 'id,Org_Name（全）,地址\n1,甲,乙', { column: 'org name(全)' }, [1, 1]],
    ['an unfamiliar label', '名单\n学校,住址\n甲,乙', { column: '住址' }, [2, 1]],
    ['a letter', '单位名称,地址\n甲,乙', { column: 'b' }, [1, 1]],
    ['a number that is also a cell', '序号,单位名称\n1,甲\n2,乙', { column: '2' }, [1, 1]],
    ['a label that is also a letter', 'b,name\n甲,乙', { column: 'B' }, [1, 0]],
    ['the language', 'zh,ug\n银行,بانكا', { from: 'ug' }, [1, 1]],
    ['Uyghur in Latin script', 'id,name\n1,Adil', { from: 'ug' }, [1, 1]],
  ])('goes by %s', (_, text, options, expected) => {
    expect(find(text, options)).toEqual(expected);
  });

  test.each([
    ['id,单位名称,地址\n1,甲,乙', {}, 'several columns fit; choose with --column: B "单位名称", C "地址"'],
    ['名称,名称\n甲,乙', { column: '名称' }, 'several columns fit; choose with --column: A "名称", B "名称"'],
    ['id,名称\n1,甲', { column: '姓名' }, 'there is no column "姓名"; choose with --column: A "id", B "名称"'],
    ['id,name\n1,???', {}, 'no column holds mostly text to translate'],
    ['\n\n', {}, 'it is empty'],
  ])('refuses %j with %j', (text, options, message) => {
    expect(() => find(text, options)).toThrow(message);
  });
});

describe('a glossary', () => {
  const entries = [
    { zh: '单位', ug: 'ئورۇن' },
    { zh: '银行', ug: 'بانك' },
  ];

  test.each([
    ['no header', '单位,ئورۇن\n银行,بانك'],
    ['Uyghur first', 'ug,zh\nئورۇن,单位\nبانك,银行'],
    ['rows in either order', '单位,ئورۇن\nبانك,银行'],
    ['a header in both languages', '汉语,ئۇيغۇرچە\n单位,ئورۇن\n银行,بانك'],
    ['a title, gaps and an unfinished row', '词表\n\n中文;维文\n单位 ; ئورۇن\n\n大学;\n银行;بانك'],
    ['a column of notes', '序号,中文,维文,备注\n1,单位,ئورۇن,常用\n2,银行,بانك,'],
  ])('may have %s', (_, text) => {
    expect(glossaryOf(rowsOf(text))).toEqual(entries);
  });

  test.each([
    ['单位,ئورۇن\n银行,بانك\n大学,?????', 'row 3 has "?????" in place of Uyghur'],
    [`银行,بانك\n${'大'.repeat(5000)},چوڭ`, /row 2 has more than \d+ characters of Chinese/],
    ['银行,بانك,常用\n大学,مەكتەپ,少用', 'the columns A "银行", C "常用" are in one language'],
  ])('names its fault (%#)', (text, message) => {
    expect(() => glossaryOf(rowsOf(text))).toThrow(message);
  });
});

describe('an output as a glossary', () => {
  const result = (source, text, system = 'lexicon') =>
    resultCells({ source, text, confidence: system === 'glossary' ? 1 : 0.9, candidates: [{ text, system }] });
  const [TRANSLATION, APPROVED, FINGERPRINT] = [2, 6, 7];
  const output = () => [
    ['地址', '名称', ...resultLabels({ cells: [] })],
    ['一路', '银行', ...result('银行', 'بانكا')],
    ['二路', '大学', ...result('大学', 'ئۇنىۋېرسىتېت')],
    ['三路', 'Adil', ...result('Adil', '阿迪力')],
    ['四路', '银行', ...result('银行', 'بانكا')],
  ];
  const reviewed = () => {
    const rows = output();
    rows[1][TRANSLATION] = 'بانك';
    rows[3][APPROVED] = '√';
    rows[4][APPROVED] = 'X';
    return rows;
  };
  const expected = [
    { zh: '阿迪力', ug: 'ئادىل' },
    { zh: '银行', ug: 'بانكا' },
    { zh: '银行', ug: 'بانك' },
  ];

  test('gives nothing until it is edited', () => {
    expect(glossaryOf(numbered(output()))).toEqual([]);
  });

  test.each([
    ['as written', (rows) => rows],
    ['with its columns reversed', (rows) => rows.map((cells) => cells.toReversed())],
    ['without a header', (rows) => rows.slice(1)],
    ['without the alternatives', (rows) => rows.map((cells) => cells.toSpliced(4, 1))],
    ['with a renamed column', (rows) => rows.with(0, rows[0].with(TRANSLATION, '维文'))],
  ])('gives the ticked rows and then the corrected ones, %s', (_, change) => {
    expect(glossaryOf(numbered(change(reviewed())))).toEqual(expected);
  });

  test('gives added rows, and those from the last glossary', () => {
    const rows = [...output(), ['', '学院', ...result('学院', 'ئىنستىتۇت', 'glossary')], ['', '医院', 'شىپاخانا']];
    expect(glossaryOf(numbered(rows)).map(({ zh }) => zh)).toEqual(['学院', '医院']);
  });

  test.each([
    [(rows) => rows.with(2, rows[2].with(APPROVED, 'maybe')), 'row 3 has "maybe" under "approved"'],
    [(rows) => rows.map((cells) => cells.slice(0, FINGERPRINT)), 'without the column "fingerprint"'],
    [(rows) => rows.map((cells) => cells.toSpliced(1, 1)), 'the column that was translated is missing'],
    [(rows) => rows.with(2, rows[2].with(FINGERPRINT, 'ug2:a:b')), 'row 3 was written by a newer version'],
  ])('does not guess (%#)', (change, message) => {
    expect(() => glossaryOf(numbered(change(output())))).toThrow(message);
  });
});
