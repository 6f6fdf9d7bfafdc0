import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/browser/esm/sync';
import { csvFailure, csvOptions, csvRow } from '../../../../packages/cli/src/sheet/csv';
import { detectedDecoder } from '../../../../packages/cli/src/sheet/encoding';
import { isWorkbook, type WholeTable } from '../../../../packages/cli/src/sheet/origin';
import { headOf } from '../../../../packages/cli/src/sheet/rows';
import { workbookTables } from '../../../../packages/cli/src/sheet/xlsx/tables';

/** Pasted text, or a file. */
export type Source = { text: string } | { fileName: string; bytes: Uint8Array };

function textTable(text: string, options: Options, separator: string): WholeTable {
  try {
    const rows = parse(text, options).map(csvRow);
    return { head: headOf(rows), rows, origin: { separator } };
  } catch (error) {
    throw csvFailure(error);
  }
}

export function tablesOf(source: Source): WholeTable[] {
  if ('text' in source) {
    // Cells copied from a spreadsheet have tabs between them. Otherwise commas and quotes belong to the names.
    const { text } = source;
    return [textTable(text, { ...csvOptions('', ''), quote: text.includes('\t') && '"' }, ',')];
  }
  const { bytes, fileName } = source;
  if (isWorkbook(bytes)) return workbookTables(bytes);
  const text = detectedDecoder(bytes).decode(bytes);
  const options = csvOptions(text, fileName);
  return [textTable(text, options, options.delimiter)];
}
