import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { damagedBytes, fuzz } from '../../../test/fuzz';
import { readGlossary } from '../src/io/glossary';
import { openTables } from '../src/io/table';
import { prepareTable } from '../src/io/translate-table';
import { scratchFolder } from './run';

const CELLS = ['ئات', 0.5, '', '', '', ''];
const runner = { answer: async (texts) => texts.map(() => CELLS), concurrency: 1 };
vi.spyOn(console, 'error').mockImplementation(() => {});

/** Writes the file's table with added columns. What is written must open. */
function extending(name) {
  const folder = scratchFolder();
  const [input, output] = [join(folder, name), join(folder, `out-${name}`)];
  return async (bytes) => {
    writeFileSync(input, bytes);
    await (await prepareTable({ input, output, column: '单位名称' }, []))(runner);
    await expect(openTables(output)).resolves.not.toHaveLength(0);
  };
}

test.each(['libreoffice', 'xlsxwriter'])('a damaged workbook from %s is refused, or extended', (name) => {
  const file = readFileSync(new URL(`fixtures/${name}.xlsx`, import.meta.url));
  const parts = unzipSync(file);
  const withPart = Object.keys(parts)
    .filter((part) => /workbook|sheet1|Strings|styles|table|^_rels/.test(part))
    .map((part) => damagedBytes(parts[part]).map((bytes) => zipSync({ ...parts, [part]: bytes }, { level: 0 })));
  return fuzz(fc.oneof(damagedBytes(file, ['cut', 'byte']), ...withPart), extending('names.xlsx'), /names\.xlsx/, 60);
});

const CSV = '名单\n\n序号,单位名称,ug\n1,"新疆""大学""",شىنجاڭ\n2,"银行,\n分行",بانكا\n3,=学校,مەكتەپ\n';

test('a damaged CSV file is refused, or extended', () =>
  fuzz(damagedBytes(CSV), extending('names.csv'), /names\.csv/, 100));

test('a damaged glossary is refused, or read', () => {
  const path = join(scratchFolder(), 'terms.csv');
  const read = (bytes) => {
    writeFileSync(path, bytes);
    return readGlossary([path]);
  };
  return fuzz(damagedBytes(CSV), read, /terms\.csv/, 100);
});
