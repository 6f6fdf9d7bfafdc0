import { pinyinOf, spellPinyin } from '@ug/name-translit/pinyin';
import { LITERAL_COST, SOUND_COSTS, SWALLOWING_COST, UNKNOWN_COST } from '../grammar/costs';
import { isPostposition, withPostposition } from '../grammar/forms';
import { LITERAL, MARKS } from '../grammar/marks';
import { figuresOf, NUMERALS, ordinalPieces } from '../grammar/numbers';
import { fixedPiece, type Lattice, type Piece } from '../types';
import { foreignPieces } from './foreign';
import type { ChineseIndex } from './lookup';

const NUMBER = new RegExp(`(第?)(${NUMERALS}|\\d+)`, 'y');
const IN_NUMBER = new RegExp(`^(?:${NUMERALS}){2}$|^\\d\\d$`);
/** What a number without 第 counts: 二中, 十一局, 301医院. */
const COUNTED =
  /^(?:[中小院团师连局厂所号届队军处部科室矿站]|[医附分支大中总纵][院局厂校队学]|小学|分?公司|研究[所院]|集团军)/;

function numberPieces(text: string, start: number): Piece[] {
  NUMBER.lastIndex = start;
  const [zh, prefix, number] = NUMBER.exec(text) ?? [];
  if (!zh || !number || IN_NUMBER.test(text.slice(Math.max(0, start - 1), start + 1))) return [];
  const figures = /\d/.test(number) ? number : figuresOf(number);
  if (figures === undefined || !(prefix || COUNTED.test(text.slice(start + zh.length)))) return [];
  return [{ ...ordinalPieces(figures)[0]!, zh, cost: prefix || figures === number ? 4 : 5.5 }];
}

/** An ordinal, or its join with a following 附属, which Uyghur puts first: 第二附属 → قارمىقىدىكى 2-. */
function withAttached(ordinal: Piece, next: readonly Piece[] = []): Piece[] {
  const attached = next.find((piece) => piece.class === 'attached');
  if (!attached) return [ordinal];
  return [{ ...attached, zh: ordinal.zh + attached.zh, ug: `${attached.ug} ${ordinal.ug}` }];
}

/** The stretches from the first of `characters`, each as one word. */
function soundPieces(
  characters: readonly string[],
  syllables: readonly string[],
  terms: readonly Piece[],
  before: string,
): Piece[] {
  const pieces: Piece[] = [];
  for (let length = 1; length <= characters.length; length++) {
    if (syllables[length - 1] === characters[length - 1] || characters[length - 1] === '第') break;
    const spelled = spellPinyin(syllables.slice(0, length));
    const zh = characters.slice(0, length).join('');
    const swallows =
      length > 2
        ? /[省市县区镇乡村路]$/.test(zh) || terms.some((term) => term.class === 'place' && term.zh.length < length)
        : /^[市县].[镇乡]$/.test(before + zh);
    pieces.push(fixedPiece(zh, spelled, 'sound', SOUND_COSTS[length]! + (swallows ? SWALLOWING_COST : 0)));
  }
  return pieces;
}

/** Every reading of every stretch of a normalised Chinese name. Positions are offsets in it. */
export function chineseLattice(text: string, indexes: readonly ChineseIndex[]): Lattice {
  const characters = [...text];
  const syllables = pinyinOf(text);
  const lattice: Lattice = Array.from({ length: text.length }, () => []);
  const termsAt = lattice.map((_, start) => indexes.flatMap((index) => index.at(text, start)));
  const covered = lattice.map(() => false);
  for (const [start, terms] of termsAt.entries()) {
    for (const { zh } of terms) if (zh.length > 1) covered.fill(true, start, start + zh.length);
  }
  // From the right, so that a preposition finds its noun.
  for (let i = characters.length - 1, start = text.length; i >= 0; i--) {
    const character = characters[i]!;
    start -= character.length;
    const window = [i, i + SOUND_COSTS.length - 1] as const;
    const terms = termsAt[start]!;
    const pieces = [
      ...terms,
      ...soundPieces(characters.slice(...window), syllables.slice(...window), terms, characters[i - 1] ?? ''),
      ...foreignPieces(text, start, covered),
      ...numberPieces(text, start).flatMap((ordinal) => withAttached(ordinal, termsAt[start + ordinal.zh.length])),
      ...MARKS.filter((mark) => mark.zh === character),
    ].flatMap((piece) =>
      isPostposition(piece)
        ? (lattice[start + piece.zh.length] ?? []).flatMap((noun) => withPostposition(piece, noun.piece))
        : piece,
    );
    LITERAL.lastIndex = start;
    const literal = LITERAL.exec(text)?.[0];
    if (literal) pieces.push(fixedPiece(literal, literal, 'literal', LITERAL_COST));
    if (character === '-') pieces.push(fixedPiece('-', '-', 'close', 0));
    if (!pieces.some((piece) => piece.zh === character || piece.class === 'literal')) {
      pieces.push(fixedPiece(character, character, 'unknown', UNKNOWN_COST));
    }
    lattice[start] = pieces.map((piece) => ({ piece, end: start + piece.zh.length }));
  }
  return lattice;
}
