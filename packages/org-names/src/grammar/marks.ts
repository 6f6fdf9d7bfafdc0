import { fixedPiece, type Piece } from '../types';

/** Latin words and numbers, with the punctuation inside them. A number before a hyphen is an ordinal, not this. */
export const LITERAL = /[\p{sc=Latin}\d]+(?:(?:[.&'’+/:,_-]| & | )[\p{sc=Latin}\d]+)*(?:\+\+?|%)?/uy;

const pair = (zh: string, ug: string, cost: number): Piece[] => [
  fixedPiece(zh[0]!, ug[0]!, 'open', cost),
  fixedPiece(zh[1]!, ug[1]!, 'close', cost),
];

/** Brackets, quotes and separators as each language writes them, the usual pairing first. */
export const MARKS: readonly Piece[] = [
  ...pair('（）', '()', 0),
  ...pair('[]', '[]', 0),
  ...pair('【】', '[]', 1),
  ...pair('“”', '«»', 0),
  ...pair('《》', '«»', 1),
  ...pair('“”', '“”', 2),
  fixedPiece('、', '،', 'close', 0),
  fixedPiece(',', '،', 'close', 1),
  fixedPiece('、', ',', 'close', 2),
  fixedPiece('·', '·', 'close', 0),
];
