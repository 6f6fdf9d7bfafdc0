import { format, isDateFormat } from 'numfmt';
import { MAX_ROWS, type Row } from '../rows';
import { rangeOf } from './ranges';
import type { Workbook, Worksheet } from './workbook';
import { decodeText, type Element, elementsOf, walk } from './xml';

/** Up to the last filled cell of each row. */
const MAX_CELLS = 50_000_000;
/** The built-in number formats for dates and times, East Asian ones included. */
const DATE_FORMATS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const DAYS_FROM_1900_TO_1904 = 1462;
/** Stands for a formula that was saved without its result. */
const UNCALCULATED = '#UNCALCULATED';

/** Walks a sheet, and tells the current row and column, which a file may leave implicit. */
export function walkSheet(xml: string, visit: (element: Element, row: number, column: number) => void): void {
  let [rowsDone, column] = [0, -1];
  const numberOf = (row: Element): number => Number(row.attributes.r ?? rowsDone + 1);
  walk(xml, (element) => {
    const { name, attributes, parent } = element;
    if (name === 'c' && parent?.name === 'row') {
      column = attributes.r === undefined ? column + 1 : rangeOf(attributes.r).left;
      visit(element, numberOf(parent), column);
    } else if (name === 'row' && parent?.name === 'sheetData') {
      [rowsDone, column] = [numberOf(element), -1];
      if (!(rowsDone >= 1 && rowsDone <= MAX_ROWS)) throw new Error(`it refers to row "${rowsDone}"`);
      visit(element, rowsDone, column);
    } else if (name !== 'c' && name !== 'row') visit(element, rowsDone, column);
  });
}

/** Reading aids above the text are no part of it. */
const isText = ({ name, parent }: Element): boolean => name === 't' && parent?.name !== 'rPh';

function sharedStrings(book: Workbook): string[] {
  const strings: string[] = [];
  let text = '';
  for (const part of book.related(book.main, 'sharedStrings').values()) {
    walk(book.xml(part), (element) => {
      if (isText(element)) text += element.text;
      if (element.name !== 'si') return;
      strings.push(decodeText(text));
      text = '';
    });
  }
  return strings;
}

/** For each cell style, whether it shows a date or time. */
function dateStyles(book: Workbook): boolean[] {
  const [part] = book.related(book.main, 'styles').values();
  const elements = part === undefined ? [] : elementsOf(book.xml(part), 'numFmt', 'xf');
  const within = (name: string): Element['attributes'][] =>
    elements.filter(({ parent }) => parent?.name === name).map(({ attributes }) => attributes);
  const codes = new Map(within('numFmts').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return within('cellXfs').map(({ numFmtId = '0' }) => {
    const code = codes.get(numFmtId);
    return code === undefined ? DATE_FORMATS.test(numFmtId) : isDateFormat(code);
  });
}

function isoDate(days: number, macDates: boolean): string {
  if (days < 1) return format('hh:mm:ss', days);
  const pattern = Number.isInteger(days) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss';
  return format(pattern, days + (macDates ? DAYS_FROM_1900_TO_1904 : 0));
}

/** Makes a function that gives a sheet's filled rows. A formula gives its saved result, and a date its ISO form. */
export function sheetReader(book: Workbook): (sheet: Worksheet) => Row[] {
  const strings = sharedStrings(book);
  const dates = dateStyles(book);

  function shown({ t = 'n', s = '0' }: Element['attributes'], value: string): string {
    if (t === 's') return strings[Number(value)] ?? '';
    if (t === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (t !== 'n') return decodeText(value);
    return dates[Number(s)] && Number(value) >= 0 ? isoDate(Number(value), book.macDates) : String(Number(value));
  }

  return (sheet) => {
    const rows: Row[] = [];
    let cells: string[] = [];
    let [value, formula, total] = ['', false, 0];
    walkSheet(book.xml(sheet.part), (element, number, column) => {
      if (element.name === 'v' || isText(element)) value += element.text;
      else if (element.name === 'f') formula = true;
      else if (element.name === 'c') {
        if (value !== '' || formula) {
          while (cells.length < column) cells.push('');
          const missing = value === '' && element.attributes.t !== 'str';
          cells[column] = missing ? UNCALCULATED : shown(element.attributes, value);
        }
        [value, formula] = ['', false];
      } else if (element.name === 'row' && cells.length > 0) {
        total += cells.length;
        if (total > MAX_CELLS) throw new Error(`a sheet has at most ${MAX_CELLS} cells; save it as CSV`);
        rows.push({ number, cells });
        cells = [];
      }
    });
    return rows;
  };
}
