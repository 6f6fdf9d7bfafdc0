import { columnIndex, columnLetters, isFilled, labelKey, type Row, type SheetHead, widthOf } from './rows';

export const CHINESE = /\p{sc=Han}/u;
export const UYGHUR = /(?=\p{L})\p{sc=Arabic}/u;
const ALPHABETIC = /[\p{sc=Latin}\p{sc=Cyrillic}]/u;

/** Matches a `labelKey`. */
export const LANGUAGE_LABEL =
  /^(zh|ug|chinese|u[yi]gh?ur|(中文|[汉漢][文语語]|[维維](吾[尔爾])?[文语語])(名[称稱]?)?|(خەنزۇچە|ئۇيغۇرچە)(نامى)?)$/;
const LABEL =
  /^(.{0,10}(名[称稱]|姓名|全称)|名字|[人地]名|[单單]位|机构|機構|[序编編][号號]|原文|译文|[a-z]*names?|id|no\.?|source|.*(نامى|ئىسمى)|ئىسىم|نام)(\(.*\))?$/;
/** The rows that may hold a title, notes and the header. */
const TOP_ROWS = 30;
const MAX_CHOICES = 20;

const filledIn = (row: Row): number => row.cells.filter(isFilled).length;
const isLabel = (cell: string): boolean =>
  cell.length < 100 && [LABEL, LANGUAGE_LABEL].some((label) => label.test(labelKey(cell)));

/** The rows under a header, or all of them without one. */
export const rowsBelow = (rows: readonly Row[], header: Row | undefined): Row[] =>
  rows.filter((row) => row.number > (header?.number ?? 0));

/** The columns in which at least half of the filled cells pass a test. */
export function columnsOf(rows: readonly Row[], test: Pick<RegExp, 'test'>): number[] {
  return Array.from({ length: widthOf(rows) }, (_, column) => column).filter((column) => {
    const filled = rows.map(({ cells }) => cells[column]).filter(isFilled);
    return filled.length > 0 && filled.filter((cell) => test.test(cell)).length * 2 >= filled.length;
  });
}

/** A row with a familiar label, under nothing but a title, narrower notes, or notes that an empty row cuts off. */
function labelledHeader(top: readonly Row[]): Row | undefined {
  const found = top.filter((row, i) => {
    const cutOff = i > 0 && top[i - 1]!.number < row.number - 1 && filledIn(row) >= filledIn(top[i - 1]!);
    const underTitle = i === 1 && filledIn(top[0]!) === 1;
    const underNotes = top.slice(0, i).every((above) => filledIn(above) < filledIn(row));
    const underTable = top.slice(0, i).filter((above) => filledIn(above) > 2).length > 2;
    return (cutOff || underTitle || underNotes) && !underTable && row.cells.some(isLabel);
  });
  const labels = (row: Row): number => row.cells.filter(isLabel).length + filledIn(row);
  return found.sort((a, b) => labels(b) - labels(a))[0];
}

/** The first wide row, if it has text above a column of figures, or Latin letters above a column of names. */
function contrastingHeader(top: readonly Row[]): Row | undefined {
  const widest = Math.max(...top.map(filledIn));
  const row = top.find((other) => filledIn(other) * 2 > widest);
  if (row === undefined || row.cells.some((cell) => /^[\d\s.,:/-]*\d\s*$/.test(cell))) return undefined;
  const below = rowsBelow(top, row);
  const overFigures = columnsOf(below, /^\P{L}+$/u).some((column) => /\p{L}/u.test(row.cells[column] ?? ''));
  const overNames = [CHINESE, UYGHUR]
    .flatMap((script) => columnsOf(below, script))
    .some((column) => /^[ -~]*[a-z][ -~]*$/i.test(row.cells[column]?.slice(0, 100) ?? ''));
  return overFigures || overNames ? row : undefined;
}

/** The row that names the columns. In doubt there is none, since a label that gets translated does less harm than a name that does not. */
export function findHeader(head: readonly Row[]): Row | undefined {
  const top = head.slice(0, TOP_ROWS);
  return labelledHeader(top) ?? contrastingHeader(top);
}

/** Where the names are. */
export interface NameColumn<Sheet extends SheetHead = SheetHead> {
  sheet: Sheet;
  header: Row | undefined;
  /** From 0. */
  column: number;
}

/** Such as `B "单位名称"`. Without a header, the column's first text stands in for the label. */
export function describeColumn({ sheet, header, column }: NameColumn): string {
  const label = (header ?? sheet.head.find(({ cells }) => isFilled(cells[column])))?.cells[column]?.trim() ?? '';
  return `${columnLetters(column)} "${label.slice(0, 30)}"`;
}

function listChoices(choices: readonly NameColumn[]): string {
  const described = choices.slice(0, MAX_CHOICES).map((choice, i) => {
    const { title } = choice.sheet;
    const opensSheet = title !== undefined && title !== choices[i - 1]?.sheet.title;
    return `${opensSheet ? `in sheet "${title}" ` : ''}${describeColumn(choice)}`;
  });
  return described.join(', ') + (choices.length > MAX_CHOICES ? ', …' : '');
}

/** The scripts of the text to translate, likeliest first. */
function scriptsOf(from: string | undefined): RegExp[][] {
  if (from === undefined) return [[CHINESE, UYGHUR]];
  if (/^zh\b/i.test(from)) return [[CHINESE]];
  return /^ug\b/i.test(from) ? [[UYGHUR], [ALPHABETIC]] : [[/\p{L}/u]];
}

/** The columns that hold text in the language `from`, or else in Chinese or Uyghur. */
export function nameColumns<Sheet extends SheetHead>(sheets: readonly Sheet[], from?: string): NameColumn<Sheet>[] {
  for (const scripts of scriptsOf(from)) {
    const test = new RegExp(scripts.map(({ source }) => source).join('|'), 'u');
    const found = sheets.flatMap((sheet) => {
      const header = findHeader(sheet.head);
      return columnsOf(rowsBelow(sheet.head, header), test).map((column) => ({ sheet, header, column }));
    });
    if (found.length > 0) return found;
  }
  return [];
}

function allColumns<Sheet extends SheetHead>(sheet: Sheet, header = findHeader(sheet.head)): NameColumn<Sheet>[] {
  return columnsOf(sheet.head, /./s).map((column) => ({ sheet, header, column }));
}

/** The columns with this label in the header, or else this letter or number, or else this label in another top row. */
function columnsCalled<Sheet extends SheetHead>(sheets: readonly Sheet[], name: string): NameColumn<Sheet>[] {
  const key = labelKey(name);
  const matches = (cell: string | undefined): boolean => isFilled(cell) && labelKey(cell) === key;
  const hasLabel = ({ header, column }: NameColumn): boolean => matches(header?.cells[column]);
  const all = sheets.flatMap((sheet) => allColumns(sheet));
  const position = /^[a-z]{1,3}$/.test(key) ? columnIndex(key) : Number(key) - 1;
  const elsewhere = sheets.flatMap((sheet) => {
    const rows = sheet.head.slice(0, TOP_ROWS).filter(({ cells }) => cells.some(matches));
    return allColumns(sheet, rows.sort((a, b) => filledIn(b) - filledIn(a))[0]).filter(hasLabel);
  });
  return (
    [all.filter(hasLabel), all.filter(({ column }) => column === position), elsewhere].find(
      (found) => found.length > 0,
    ) ?? []
  );
}

/**
 * The one column to translate.
 * @param column Its label, letter or number. Without one, it is the only column in the language `from`.
 * @throws Error that lists the choices, if there is none or more than one.
 */
export function findColumn<Sheet extends SheetHead>(
  sheets: readonly Sheet[],
  { column, from }: { column?: string | undefined; from?: string | undefined } = {},
): NameColumn<Sheet> {
  const found = column === undefined ? nameColumns(sheets, from) : columnsCalled(sheets, column);
  if (found.length === 1) return found[0]!;
  if (found.length > 1) {
    const bySheet = found.some(({ sheet }) => sheet !== found[0]!.sheet);
    const byColumn = found.some(({ sheet }, i) => sheet === found[i - 1]?.sheet);
    const options = [...(bySheet ? ['--sheet'] : []), ...(byColumn ? ['--column'] : [])].join(' and ');
    throw new Error(`several columns fit; choose with ${options}: ${listChoices(found)}`);
  }
  const all = sheets.flatMap((sheet) => allColumns(sheet));
  if (all.length === 0) throw new Error('it is empty');
  const problem = column === undefined ? 'no column holds mostly text to translate' : `there is no column "${column}"`;
  throw new Error(`${problem}; choose with --column: ${listChoices(all)}`);
}
