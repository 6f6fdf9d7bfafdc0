import type { GlossaryEntry } from '@ug/nmt-core';
import { MAX_NAME_LENGTH } from '@ug/org-names';
import { convert } from '@ug/uyghur-syllabify';
import { unguarded } from './csv';
import { CHINESE, columnsOf, describeColumn, findHeader, LANGUAGE_LABEL, rowsBelow, UYGHUR } from './layout';
import { type Review, reviewReader } from './review';
import { headOf, isFilled, labelKey, type Row } from './rows';

/** Later entries win, and a correction outweighs a tick on another row with the same name. */
const PRECEDENCE: readonly Review['verdict'][] = ['inherited', 'ticked', 'corrected'];

function entryOf(row: number, zh: string, ug: string): GlossaryEntry {
  for (const [language, name, text] of [
    ['zh', 'Chinese', zh],
    ['ug', 'Uyghur', ug],
  ] as const) {
    if (text.length > MAX_NAME_LENGTH[language]) {
      throw new Error(`row ${row} has more than ${MAX_NAME_LENGTH[language]} characters of ${name}`);
    }
    if (!/[\p{L}\p{N}]/u.test(text)) throw new Error(`row ${row} has "${text}" in place of ${name}`);
  }
  return { zh, ug };
}

/** The entry for a row of an output. */
export function reviewedEntry({ row, source, translation }: Review): GlossaryEntry {
  if (CHINESE.test(source) || UYGHUR.test(translation)) return entryOf(row, source, translation);
  return entryOf(row, translation, UYGHUR.test(source) ? source : convert(source, { to: 'arabic' }));
}

/** The Chinese and the Uyghur column. Labels decide between several in one script. */
function pairColumns(head: Row[], header: Row | undefined): number[] | undefined {
  const rows = rowsBelow(head, header).filter(({ cells }) => cells.filter(isFilled).length > 1);
  const found = [CHINESE, UYGHUR].map((script) => columnsOf(rows, script));
  if (found.some((columns) => columns.length === 0)) return undefined;
  return found.map((columns) => {
    const labelled = columns.filter((column) => LANGUAGE_LABEL.test(labelKey(header?.cells[column] ?? '')));
    if (columns.length === 1 || labelled.length === 1) return labelled[0] ?? columns[0]!;
    // Two columns whose rows are in either order.
    if (found.flat().every((column) => columns.includes(column)) && columns.length === 2)
      return columns[found.indexOf(columns)]!;
    const choices = columns.map((column) => describeColumn({ sheet: { head }, header, column }));
    throw new Error(`the columns ${choices.join(', ')} are in one language; label the right ones zh and ug`);
  });
}

function listedEntries(rows: readonly Row[], head: Row[]): GlossaryEntry[] | undefined {
  const header = findHeader(head);
  const columns = pairColumns(head, header);
  if (columns === undefined) return undefined;
  return rows.flatMap(({ number, cells }) => {
    const pair = columns.map((column) => unguarded(cells[column] ?? '').trim());
    const [zh, ug] = (UYGHUR.test(pair[0]!) && CHINESE.test(pair[1]!) ? pair.reverse() : pair) as [string, string];
    if (!isFilled(zh) || !isFilled(ug)) return [];
    // A first entry such as 单位 looks like a header.
    const plainPair = CHINESE.test(zh) && UYGHUR.test(ug) && !LANGUAGE_LABEL.test(labelKey(zh));
    return number > (header?.number ?? 0) || plainPair ? [entryOf(number, zh, ug)] : [];
  });
}

/**
 * The glossary in a sheet. Of an output of ours, that is the rows that the user corrected or ticked. Of any other
 * sheet, it is each row with both Chinese and Uyghur; and undefined, if the sheet has no such columns.
 * @throws Error that names the row or column at fault.
 */
export function glossaryOf(rows: readonly Row[]): GlossaryEntry[] | undefined {
  const head = headOf(rows);
  const reviewsOf = reviewReader(head);
  if (reviewsOf === undefined) return listedEntries(rows, head);
  const reviews = rows.flatMap(reviewsOf);
  return PRECEDENCE.flatMap((verdict) => reviews.filter((review) => review.verdict === verdict).map(reviewedEntry));
}
