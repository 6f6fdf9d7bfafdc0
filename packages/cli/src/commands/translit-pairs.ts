import type { Gender, NamePair } from '@ug/name-translit';
import { unguarded } from '../sheet/csv';
import { CHINESE, columnsOf, describeColumn, findHeader, LANGUAGE_LABEL, rowsBelow, UYGHUR } from '../sheet/layout';
import { headOf, isFilled, labelKey, type Row } from '../sheet/rows';

const MALE = /^(m|male|男性?|ئەر)[.。]?$/;
const FEMALE = /^(f|female|女性?|ئايال)[.。]?$/;
const LATIN_OR_CYRILLIC = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{M}'’ʼ.·\s-]+$/u;

const genderOf = (cell = ''): Gender | undefined =>
  MALE.test(labelKey(cell)) ? 'male' : FEMALE.test(labelKey(cell)) ? 'female' : undefined;

/**
 * The pairs of names in a sheet, each with its row. Columns are found by their script, and by their labels where
 * several share one.
 */
export function namePairs(rows: readonly Row[]): (NamePair & { row: number })[] {
  const head = headOf(rows);
  const header = findHeader(head);
  const sample = rowsBelow(head, header).filter(({ cells }) => cells.filter(isFilled).length > 1);
  const genders = columnsOf(sample, { test: (cell) => genderOf(cell) !== undefined });
  const isLabelled = (column: number): boolean => LANGUAGE_LABEL.test(labelKey(header?.cells[column] ?? ''));

  function columnIn(language: string, ...scripts: RegExp[]): number {
    const found = scripts
      .map((script) => columnsOf(sample, script).filter((column) => !genders.includes(column)))
      .find((columns) => columns.length > 0);
    if (!found) throw new Error(`no column holds ${language} names; each row needs a name in Uyghur and in Chinese`);
    const chosen = found.length === 1 ? found : found.filter(isLabelled);
    if (chosen.length === 1) return chosen[0]!;
    const choices = found.map((column) => describeColumn({ sheet: { head }, header, column }));
    throw new Error(
      `the columns ${choices.join(', ')} may each hold the ${language} names; label the right ones zh and ug`,
    );
  }

  const zh = columnIn('Chinese', CHINESE);
  const ug = columnIn('Uyghur', UYGHUR, LATIN_OR_CYRILLIC);
  return rowsBelow(rows, header).map(({ number, cells }) => ({
    row: number,
    ug: unguarded(cells[ug] ?? ''),
    zh: unguarded(cells[zh] ?? ''),
    gender: genderOf(cells[genders[0] ?? -1]),
  }));
}
