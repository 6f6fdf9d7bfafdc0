import type { Options } from 'csv-parse';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { MAX_COLUMNS, type Row } from './rows';

/** In order of preference: a comma may also be a decimal point. */
const SEPARATORS = ['\t', ';', ',', '|'];
/** In characters. */
const MAX_ROW_LENGTH = 2 ** 24;
const QUOTED = /(?<=^|[\t;,|] ?)"[^"]*(?:""[^"]*)*"/gm;
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
const NUMBER = /^\s*[+-][\d.,\s]*(?:\de[+-]?\d+|%)?$/i;

/** The separator that a file's name promises. */
export const usualSeparator = (fileName: string): string => (/\.csv$/i.test(fileName) ? ',' : '\t');

/** Parsers' own guesses go wrong at a title above the header, so the lines vote: twice if they agree on the width. */
function separatorOf(lines: readonly string[], usual: string): string {
  const votes = SEPARATORS.map((separator) => {
    const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
    if (separator !== usual && widths.length * 3 < lines.length) return 0;
    return widths.length + Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  });
  const most = Math.max(...votes);
  return most === 0 ? usual : SEPARATORS[votes.indexOf(most)]!;
}

/** The options with which csv-parse reads a file that starts with this text. Each line gives a record, even if empty. */
export function csvOptions(start: string, fileName: string): Options & { delimiter: string } {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(start)?.[1];
  const sample = start.slice(0, 2 ** 16);
  const lines = sample
    .replace(QUOTED, '""')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
    .slice(0, 200);
  const delimiter = declared ?? separatorOf(lines, usualSeparator(fileName));
  return {
    delimiter,
    from: declared ? 2 : 1,
    ltrim: delimiter !== '\t' && lines.some((line) => line.includes(`${delimiter} ""`)),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_ROW_LENGTH,
  };
}

/** Checks a record of csv-parse. Its error carries `records` as the parser's own do. */
export function csvRow(cells: string[], records: number): Row {
  const refuse = (cause: string): never => {
    throw Object.assign(new Error(cause), { records });
  };
  if (cells.length > MAX_COLUMNS) refuse(`a row has at most ${MAX_COLUMNS} cells`);
  if (cells.some((cell) => cell.includes('\ufffd')))
    refuse('the text is damaged, or is not in UTF-8, UTF-16 or GB18030');
  return { number: records + 1, cells };
}

const CAUSES: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: 'a quotation mark is never closed',
  CSV_MAX_RECORD_SIZE: `a row has at most ${MAX_ROW_LENGTH} characters; is a quotation mark never closed?`,
};

/** Makes an error of csv-parse or `csvRow` name its row. Any other stays as it is. */
export function csvFailure(error: unknown, prefix = ''): unknown {
  const { records, code = '', message } = error as Error & { records?: number; code?: string };
  return records === undefined ? error : new Error(`${prefix}row ${records + 1}: ${CAUSES[code] ?? message}`);
}

/** Lines of CSV in which no cell is a formula: text that would be one gets an apostrophe in front. */
export function formatCsv(rows: readonly (readonly (string | number)[])[], separator = ','): string {
  return stringify(rows as (string | number)[][], {
    delimiter: separator,
    record_delimiter: separator === '\t' ? '\n' : '\r\n',
    // A spreadsheet may split at another separator than ours.
    quoted_match: separator === '\t' ? /[\r\n]|[;,]\s*[=+\-@]/ : /[\r\n\t;,]/,
    cast: { string: (cell) => (FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell) },
  });
}

/** A cell without the apostrophe that `formatCsv` gave it. */
export const unguarded = (cell: string): string =>
  cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
