import type { Cell } from '../results';
import { columnLetters, MAX_COLUMNS } from '../rows';
import { cellsXml } from './cells';
import { type Range, rangeOf, referenceOf } from './ranges';
import { walkSheet } from './read';
import { pack, type Workbook, type Worksheet } from './workbook';
import {
  applyEdits,
  contentEnd,
  type Edit,
  type Element,
  elementsOf,
  encodeText,
  openingTag,
  setAttributes,
} from './xml';

export interface Addition {
  /** The new cells by row number, for rows that the sheet has. */
  rows: ReadonlyMap<number, readonly Cell[]>;
  /** The number of the header row, if there is one. */
  header: number | undefined;
  /** The column whose look the new cells take. */
  source: number;
  /** How many columns have values. */
  used: number;
  /** Of each new column, in characters. */
  widths: readonly number[];
}

/** The new columns. */
interface Span {
  first: number;
  last: number;
}

/** Puts each row's new cells in, over any that are empty but formatted. */
function cellEdits(xml: string, { rows, source }: Addition, { first, last }: Span): Edit[] {
  const edits: Edit[] = [];
  let style: string | undefined;
  let [start, end]: (number | undefined)[] = [];
  walkSheet(xml, (element, row, column) => {
    const added = rows.get(row);
    if (added === undefined) return;
    if (element.name === 'c') {
      if (column === source) style = element.attributes.s;
      if (column >= first) start ??= element.start;
      if (column > last) end ??= element.start;
    } else if (element.name === 'row') {
      end ??= contentEnd(xml, element);
      if (element.attributes.spans) edits.push(setAttributes(xml, element, { spans: undefined }));
      edits.push([start ?? end, end, cellsXml.bind(undefined, added, row, first, style, element.prefix)]);
      style = start = end = undefined;
    }
  });
  return edits;
}

/** Gives the new columns their widths, and cuts them out of any wider range, which may be hidden. */
function widthEdit(xml: string, elements: readonly Element[], widths: readonly number[], { first, last }: Span): Edit {
  const { prefix, start } = elements.find(({ name }) => name === 'sheetData')!;
  const old = elements.filter(({ name }) => name === 'col');
  const within = (low: number, high: number): string[] =>
    old.flatMap((element) => {
      const [min, max] = [
        Math.max(low, Number(element.attributes.min)),
        Math.min(high, Number(element.attributes.max)),
      ];
      return min > max ? [] : openingTag(xml, element, { min: `${min}`, max: `${max}` }).replace(/\/?>$/, '/>');
    });
  const added = widths.map(
    (width, i) => `<${prefix}col min="${first + i + 1}" max="${first + i + 1}" width="${width}" customWidth="1"/>`,
  );
  const list = `<${prefix}cols>${[...within(1, first), ...added, ...within(last + 2, MAX_COLUMNS)].join('')}</${prefix}cols>`;
  return [elements.find(({ name }) => name === 'cols')?.start ?? start, start, list];
}

const rangeIn = (element: Element): Range => rangeOf(element.attributes.ref ?? '');

function widen(xml: string, element: Element, { last }: Span): Edit {
  const range = rangeIn(element);
  return setAttributes(xml, element, { ref: referenceOf({ ...range, right: Math.max(range.right, last) }) });
}

/** Makes the new columns part of a table, as typing beside it would. */
function extendTable(xml: string, labels: readonly Cell[], span: Span): Iterable<string> {
  const elements = elementsOf(xml, 'table', 'autoFilter', 'tableColumns', 'tableColumn');
  const ids = elements.filter(({ name }) => name === 'tableColumn').map(({ attributes }) => Number(attributes.id));
  const list = elements.find(({ name }) => name === 'tableColumns')!;
  const added = labels.map(
    (label, i) => `<${list.prefix}tableColumn id="${Math.max(...ids) + i + 1}" name="${encodeText(String(label))}"/>`,
  );
  return applyEdits(xml, [
    ...elements.filter(({ attributes }) => attributes.ref).map((element) => widen(xml, element, span)),
    setAttributes(xml, list, { count: String(ids.length + labels.length) }),
    [contentEnd(xml, list), contentEnd(xml, list), added.join('')],
  ]);
}

/** The workbook repeats a sheet's filter range as a hidden name, and LibreOffice goes by that. */
function widenFilterName(book: Workbook, sheet: Worksheet, { last }: Span): Iterable<string> {
  const xml = book.xml(book.main);
  const edits = elementsOf(xml, 'definedName')
    .filter(
      ({ attributes }) =>
        attributes.name === '_xlnm._FilterDatabase' && Number(attributes.localSheetId) === sheet.index,
    )
    .map((element): Edit => {
      const text = xml.slice(element.contentStart, element.end);
      return [element.contentStart, element.end, text.replace(/(?<=:\$?)[A-Z]+(?=\$?\d+<)/, columnLetters(last))];
    });
  return applyEdits(xml, edits);
}

/**
 * The workbook with columns added to the right of a sheet's own. The sheet's XML is edited in place and other parts are
 * copied, since a library that loads and saves a workbook drops whatever it does not know, such as charts.
 */
export async function appendColumns(book: Workbook, sheet: Worksheet, addition: Addition): Promise<Uint8Array> {
  const { header, source, widths } = addition;
  const xml = book.xml(sheet.part);
  const elements = elementsOf(xml, 'dimension', 'cols', 'col', 'sheetData', 'mergeCell', 'autoFilter');
  const tables = [...book.related(sheet.part, 'table').values()].map((part) => ({
    part,
    table: elementsOf(book.xml(part), 'table')[0]!,
  }));
  const first = [...elements.filter(({ name }) => name === 'mergeCell'), ...tables.map(({ table }) => table)]
    .map(rangeIn)
    .reduce((used, { right, bottom }) => (bottom < (header ?? 0) ? used : Math.max(used, right + 1)), addition.used);
  const span = { first, last: first + widths.length - 1 };
  if (span.last >= MAX_COLUMNS) throw new Error(`the sheet has no room for ${widths.length} more columns`);

  // Sorting by a filter or table that left the new columns out would part the names from their translations.
  const holdsNames = ({ left, right }: Range): boolean => left <= source && source <= right;
  const written: Record<string, Iterable<string>> = {};
  const edits = [...cellEdits(xml, addition, span), widthEdit(xml, elements, widths, span)];
  for (const element of elements.filter(({ parent }) => parent?.name === 'worksheet')) {
    if (element.name === 'dimension') edits.push(widen(xml, element, span));
    if (element.name !== 'autoFilter' || !element.attributes.ref) continue;
    if (!holdsNames(rangeIn(element)) || rangeIn(element).right >= span.last) continue;
    edits.push(widen(xml, element, span));
    written[book.main] = widenFilterName(book, sheet, span);
  }
  for (const { part, table } of tables) {
    const range = rangeIn(table);
    const plain =
      (table.attributes.tableType ?? 'worksheet') === 'worksheet' && table.attributes.headerRowCount !== '0';
    if (plain && holdsNames(range) && range.top === header && range.right === first - 1) {
      written[part] = extendTable(book.xml(part), addition.rows.get(header)!, span);
    }
  }
  return pack(book.parts, { ...written, [sheet.part]: applyEdits(xml, edits) });
}
