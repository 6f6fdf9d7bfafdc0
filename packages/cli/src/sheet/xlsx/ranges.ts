import { columnIndex, columnLetters, MAX_COLUMNS } from '../rows';

/** Columns count from 0 and rows from 1. The ends are included. */
export interface Range {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Reads a reference such as B7 or A1:D9. */
export function rangeOf(reference: string): Range {
  const [, left, top, right = left, bottom = top] =
    /^\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?$/i.exec(reference) ?? [];
  if (left === undefined || columnIndex(right!) >= MAX_COLUMNS) throw new Error(`it refers to cells "${reference}"`);
  return { left: columnIndex(left), top: Number(top), right: columnIndex(right!), bottom: Number(bottom) };
}

export const referenceOf = ({ left, top, right, bottom }: Range): string =>
  `${columnLetters(left)}${top}:${columnLetters(right)}${bottom}`;
