import type { Cell } from '../results';
import { columnLetters } from '../rows';
import { encodeText } from './xml';

/** Excel's limit, in characters. */
const MAX_CELL_LENGTH = 32_767;

/** The XML of a cell. Text is stored in the cell as a string, so it is never a formula. */
function cellXml(cell: Cell, row: number, column: number, style: string | undefined, prefix: string): string {
  const tag = (name: string, attributes: string, content: string): string =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  const attributes = ` r="${columnLetters(column)}${row}"${style === undefined ? '' : ` s="${Number(style)}"`}`;
  if (typeof cell === 'number') return tag('c', attributes, tag('v', '', String(cell)));
  if (cell === '') return style === undefined ? '' : `<${prefix}c${attributes}/>`;
  if (cell.length > MAX_CELL_LENGTH) {
    throw new Error(`row ${row} has a cell of more than the ${MAX_CELL_LENGTH} characters that a workbook allows`);
  }
  return tag('c', `${attributes} t="inlineStr"`, tag('is', '', tag('t', ' xml:space="preserve"', encodeText(cell))));
}

/** The XML of a row's cells, from the column `first` on. */
export function cellsXml(cells: readonly Cell[], row: number, first = 0, style?: string, prefix = ''): string {
  return cells.map((cell, i) => cellXml(cell, row, first + i, style, prefix)).join('');
}
