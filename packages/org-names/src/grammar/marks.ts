import { Piece } from './piece';

/** Latin words and numbers, with the punctuation inside them. A number before a hyphen is an ordinal, not this. */
export const LITERAL = /[\p{sc=Latin}\d]+(?:(?:[.&'’+/:,_-]| & | )[\p{sc=Latin}\d]+)*(?:\+\+?|%)?/uy;

const pair = (zh: string, ug: string, cost: number): Piece[] => [
  new Piece(zh[0]!, ug[0]!, 'open', cost),
  new Piece(zh[1]!, ug[1]!, 'close', cost),
];

/** Brackets, quotes and separators as each language writes them, the usual pairing first. */
export const MARKS: readonly Piece[] = [
  ...pair('（）', '()', 0),
  ...pair('[]', '[]', 0),
  ...pair('【】', '[]', 1),
  ...pair('“”', '«»', 0),
  ...pair('《》', '«»', 1),
  ...pair('“”', '“”', 2),
  new Piece('、', '،', 'close', 0),
  new Piece(',', '،', 'close', 1),
  new Piece('、', ',', 'close', 2),
  new Piece('·', '·', 'close', 0),
];
