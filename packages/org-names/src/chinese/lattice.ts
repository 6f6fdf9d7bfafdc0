import { pinyinOf, spellPinyin } from '@ug/name-translit/pinyin';
import { BOUNDARY_COST, LITERAL_COST, SOUND_COSTS, SWALLOWING_COST, UNKNOWN_COST } from '../grammar/costs';
import { isPostposition, withPostposition } from '../grammar/forms';
import { LITERAL, MARKS } from '../grammar/marks';
import { figuresOf, NUMERALS, numberedAttached, ordinalPieces } from '../grammar/numbers';
import { fixedPiece, type Lattice, type Piece } from '../types';
import { foreignPieces } from './foreign';
import { before } from './lookahead';
import type { ChineseIndex } from './lookup';

const NUMBER = new RegExp(`(第?)(${NUMERALS}|\\d+)`, 'y');
const IN_NUMBER = new RegExp(`^(?:${NUMERALS}){2}$|^\\d\\d$`);
/** What a number without 第 counts: 二中, 十一局, 301医院. */
const COUNTED =
  /^(?:[中小院团师连局厂所号届队军处部科室矿站场组台]|[医附分支大中总纵][院局厂校队学]|小学|分?公司|研究[所院]|集团军)/;

function numberPieces(text: string, start: number): Piece[] {
  NUMBER.lastIndex = start;
  const [zh, prefix, number] = NUMBER.exec(text) ?? [];
  if (!zh || !number || IN_NUMBER.test(text.slice(Math.max(0, start - 1), start + 1))) return [];
  const figures = /\d/.test(number) ? number : figuresOf(number);
  if (figures === undefined || !(prefix || COUNTED.test(text.slice(start + zh.length)))) return [];
  // Two bare digits are a date, which names a school or a works: 八一, 五四.
  if (!prefix && /^[一-鿿]{2}$/.test(number) && !/[十百千]/.test(number)) return [];
  return [{ ...ordinalPieces(figures)[0]!, zh, cost: prefix || figures === number ? 4 : 5.5 }];
}

/** An ordinal, or its join with a following 附属. */
function withAttached(ordinal: Piece, next: readonly Piece[] = []): Piece[] {
  const attached = next.find((piece) => piece.class === 'attached');
  return [attached ? numberedAttached(ordinal, attached) : ordinal];
}

/** The stretches from the first of `characters`, each as one word. */
function soundPieces(
  characters: readonly string[],
  syllables: readonly string[],
  terms: readonly Piece[],
  previous: string,
): Piece[] {
  const pieces: Piece[] = [];
  for (let length = 1; length <= characters.length; length++) {
    if (syllables[length - 1] === characters[length - 1] || characters[length - 1] === '第') break;
    const spelled = spellPinyin(syllables.slice(0, length));
    const zh = characters.slice(0, length).join('');
    const swallows =
      length > 2
        ? /[省市县区镇乡村路]$/.test(zh) || terms.some((term) => term.class === 'place' && term.zh.length < length)
        : /^[市县].[镇乡]$/.test(previous + zh);
    pieces.push(fixedPiece(zh, spelled, 'sound', SOUND_COSTS[length]! + (swallows ? SWALLOWING_COST : 0)));
  }
  return pieces;
}

/** Marks the level after each known place: no guessed word runs across the 市 of 伊宁市. */
function boundariesOf(termsAt: readonly Piece[][]): boolean[] {
  const boundaries = termsAt.map(() => false);
  for (const [start, terms] of termsAt.entries()) {
    for (const { zh, class: termClass } of terms) {
      const end = start + zh.length;
      if (termClass === 'place' || termClass === 'county')
        boundaries[end] ||=
          termsAt[end]?.some((next) => (next.class === 'level' ? next.zh !== '州' : next.zh === '镇')) ?? false;
    }
  }
  return boundaries;
}

/** A term's Uyghur can already end in the word that follows it, which is then said once: 家政 + 服务. */
function absorbing(term: Piece, next: readonly Piece[] = []): Piece[] {
  const repeated = next.find(
    ({ zh, ug, class: termClass }) => zh.length > 1 && termClass !== 'head' && term.ug.endsWith(` ${ug}`),
  );
  return repeated ? [{ ...term, zh: term.zh + repeated.zh, cost: term.cost + repeated.cost - 3 }] : [];
}

/** Between a level and a lower one, a common word is a place's name: 高昌区葡萄镇. */
function asPlaces(text: string, start: number, terms: readonly Piece[]): Piece[] {
  if (!/[市县区旗镇乡]/.test(text[start - 1] ?? '')) return [];
  return terms
    .filter(({ zh, class: termClass, form, object }) => {
      const named = zh.length > 1 && termClass === 'field' && form !== 'possessed' && !object;
      return named && /^(?:[镇乡村]|街道)/.test(text.slice(start + zh.length));
    })
    .map((piece) => ({ ...piece, class: 'county', form: 'fixed', cost: piece.cost + 2 }));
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
  const boundaries = boundariesOf(termsAt);
  // From the right, so that a preposition finds its noun.
  for (let i = characters.length - 1, start = text.length; i >= 0; i--) {
    const character = characters[i]!;
    start -= character.length;
    const window = [i, i + SOUND_COSTS.length - 1] as const;
    const terms = termsAt[start]!;
    const guesses = [
      ...soundPieces(characters.slice(...window), syllables.slice(...window), terms, characters[i - 1] ?? ''),
      ...foreignPieces(text, start, covered),
    ];
    for (const guess of guesses) {
      const overruns = guess.class === 'foreign' && start === 0 && terms.some((term) => term.class === 'place');
      if (overruns || boundaries.slice(start, start + guess.zh.length).includes(true)) guess.cost += BOUNDARY_COST;
    }
    const pieces = [
      ...terms,
      ...terms.flatMap((term) => absorbing(term, termsAt[start + term.zh.length])),
      ...asPlaces(text, start, terms),
      ...guesses,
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
    lattice[start] = pieces.map((piece) => {
      const end = start + piece.zh.length;
      return { piece: before(piece, text, end), end };
    });
  }
  return lattice;
}
