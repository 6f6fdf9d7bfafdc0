import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { appendColumns } from '../src/sheet/xlsx/append';
import { createWorkbook } from '../src/sheet/xlsx/create';
import { sheetReader } from '../src/sheet/xlsx/read';
import { Workbook } from '../src/sheet/xlsx/workbook';

// One workbook as XlsxWriter wrote it and as LibreOffice saved it again. The sheet 名单 has a merged title, rich text,
// dates, a formula, a filter, a comment, a chart and a picture; the sheet Branches has a table.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.xlsx`, import.meta.url));

function read(bytes, index = 0) {
  const book = new Workbook(bytes);
  return sheetReader(book)(book.sheets[index]).map(({ number, cells }) => [number, ...cells]);
}

function append(bytes, index, { rows, ...addition }) {
  const book = new Workbook(bytes);
  return appendColumns(book, book.sheets[index], { source: 1, widths: [30, 10], rows: new Map(rows), ...addition });
}

const part = (bytes, name) => strFromU8(unzipSync(bytes)[name]);

async function withSheet(xml) {
  return zipSync({ ...unzipSync(await createWorkbook([])), 'xl/worksheets/sheet1.xml': strToU8(xml) });
}

describe.each(['xlsxwriter', 'libreoffice'])('a workbook from %s', (name) => {
  const before = fixture(name);
  const SHEET = 'xl/worksheets/sheet2.xml';

  test('is read as it shows', () => {
    expect(read(before, 1)).toEqual([
      [1, '2024年单位名单'],
      [3, '序号', '单位名称', '人数', '成立日期'],
      [4, '1', '新疆大学', '10', '2020-01-03'],
      [5, '2', '喀什银行', '20', '2020-01-04'],
      [7, '4', '鑫龘公司', '30', '2020-01-06'],
      [8, '5', '新疆大学', '40', '2020-01-07'],
      [9, '', '', '100'],
    ]);
  });

  test('gains columns and loses nothing', async () => {
    const rows = [
      [3, ['x', 'y']],
      [4, ['=1+1', 0.5]],
    ];
    const after = await append(before, 1, { rows, header: 3, used: 4 });
    expect(
      read(after, 1)
        .slice(1, 3)
        .map((row) => row.slice(5)),
    ).toEqual([
      ['x', 'y'],
      ['=1+1', '0.5'],
    ]);

    const [old, parts] = [unzipSync(before), unzipSync(after)];
    expect(Object.keys(parts)).toEqual(Object.keys(old));
    const changed = Object.keys(old).filter((key) => Buffer.compare(old[key], parts[key]) !== 0);
    expect(changed.sort()).toEqual(['xl/workbook.xml', SHEET]);
    expect(part(after, 'xl/workbook.xml')).toBe(part(before, 'xl/workbook.xml').replace('$A$3:$D$8', '$A$3:$F$8'));

    const ours = /<c r="[EF][34]"(?:[^>]*\/>|.*?<\/c>)|<cols>.*<\/cols>|<dimension[^>]*>| spans="[^"]*"/g;
    expect(part(after, SHEET).replace(ours, '')).toBe(
      part(before, SHEET).replace(ours, '').replace('"A3:D8"', '"A3:F8"'),
    );
    expect(part(after, SHEET).match(/<f\b/g)).toHaveLength(1);
    const styleOf = (cell) => new RegExp(`r="${cell}" s="(\\d+)"`).exec(part(after, SHEET))[1];
    expect(styleOf('E3')).toBe(styleOf('B3'));
  });

  test('has its table extended', async () => {
    const after = await append(before, 2, { rows: [[1, ['x', 'y']]], header: 1, used: 2 });
    const table = part(
      after,
      Object.keys(unzipSync(after)).find((key) => /^xl\/tables\//.test(key)),
    );
    expect(table.match(/ ref="[^"]*"| count="\d"|<tableColumn id="\d" name="\w+"/g)).toEqual([
      ' ref="A1:D3"',
      ' ref="A1:D3"',
      ' count="4"',
      ...['id', 'branch', 'x', 'y'].map((label, i) => `<tableColumn id="${i + 1}" name="${label}"`),
    ]);
  });
});

test('a sheet may have prefixes, implicit positions, reading aids and formulas without results', async () => {
  const before = await withSheet(
    '<x:worksheet xmlns:x="m"><x:cols><x:col min="2" max="16384" hidden="1"/></x:cols><x:sheetData><x:row/><x:row>' +
      '<x:c t="b"><x:v>1</x:v></x:c><x:c t="inlineStr"><x:is><x:t>甲</x:t><x:rPh><x:t>jia</x:t></x:rPh></x:is></x:c>' +
      '<x:c><x:f>A1</x:f><x:v/></x:c></x:row></x:sheetData>' +
      '<x:mergeCells><x:mergeCell ref="C2:D2"/></x:mergeCells></x:worksheet>',
  );
  const after = await append(before, 0, { rows: [[2, ['x', 'y']]], used: 3 });
  expect(read(after)).toEqual([[2, 'TRUE', '甲', '#UNCALCULATED', '', 'x', 'y']]);
  expect(part(after, 'xl/worksheets/sheet1.xml').match(/<x:col [^>]*>/g)).toEqual([
    '<x:col hidden="1" min="2" max="4"/>',
    '<x:col min="5" max="5" width="30" customWidth="1"/>',
    '<x:col min="6" max="6" width="10" customWidth="1"/>',
    '<x:col hidden="1" min="7" max="16384"/>',
  ]);
});

test('any text comes back as it was written', async () => {
  const unit = fc.constantFrom(
    '=',
    '<',
    '&',
    '"',
    ' ',
    '\r',
    '\n',
    '\0',
    '\ud800',
    '𠮷',
    '_x000D_',
    '_x0041',
    '_',
    '0',
    ']]>',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit, minLength: 1 }), { minLength: 1 }), async (cells) => {
      expect(read(await createWorkbook([cells]))).toEqual([[1, ...cells]]);
    }),
  );
});

test.each([
  ['nesting', '<a>'.repeat(1000), 'nested more than 100 deep'],
  ['an entity', '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', 'undefined entity'],
  ['a column past the last', '<w><sheetData><row><c r="ZZZ1"/></row></sheetData></w>', 'refers to cells "ZZZ1"'],
  ['a row past the last', '<w><sheetData><row r="9999999999"/></sheetData></w>', 'row "9999999999"'],
])('refuses %s', async (_, xml, message) => {
  const bytes = await withSheet(xml);
  expect(() => read(bytes)).toThrow(message);
});
