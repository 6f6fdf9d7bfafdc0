import { LITERAL_COST, UNKNOWN_COST } from '../grammar/costs';
import { isPostposition, withPostposition } from '../grammar/forms';
import { kindOf } from '../grammar/kinds';
import { LITERAL, MARKS } from '../grammar/marks';
import { figuresOf, NUMERALS, numberedAttached, ordinalPieces } from '../grammar/numbers';
import { type Edge, type Lattice, Piece } from '../grammar/piece';
import { Guesser } from './guesses';
import { lookingAhead } from './lookahead';
import type { ChineseIndex } from './lookup';

const NUMBER = new RegExp(`(第?)(${NUMERALS}|\\d+)`, 'y');
const IN_NUMBER = new RegExp(`^(?:${NUMERALS}){2}$|^\\d\\d$`);
/** What a number without 第 counts: 二中, 十一局, 301医院. */
const COUNTED =
  /^(?:[中小院团师连局厂所号届队军处部科室矿站场组台]|[医附分支大中总纵][院局厂校队学]|小学|分?公司|研究[所院]|集团军)/;
/** Two bare digits are a date, which names a school or a works: 八一, 五四. */
const DATE = /^[一二三四五六七八九]{2}$/;
const BELOW_COUNTY = /[镇乡村]|街道/y;
const NO_EDGES: readonly Edge[] = [];

const piecesOf = (edges: readonly Edge[] = NO_EDGES): Piece[] => edges.flatMap(({ pieces }) => pieces);
const edgeOf = (piece: Piece, start: number): Edge => ({ pieces: [piece], end: start + piece.zh.length, cost: 0 });
const isHanzi = (code: number): boolean => code >= 0x4e00 && code <= 0x9fff;

const hasVerb = ({ pieces }: Edge): boolean => pieces.some((piece) => kindOf(piece).verb);
const plainPieces = new WeakMap<readonly Piece[], readonly Piece[]>();
const dropObjects = (pieces: readonly Piece[]): Piece[] => pieces.filter((piece) => !piece.object);

/** Only a verb takes the accusative. */
function withoutObjects({ pieces, end, cost }: Edge): Edge {
  return { pieces: plainPieces.getOrInsertComputed(pieces, dropObjects), end, cost };
}

/** The ordinal at `start`, or its join with a following 附属. */
function ordinalAt(text: string, start: number, terms: Lattice): Piece | undefined {
  NUMBER.lastIndex = start;
  const match = NUMBER.exec(text);
  if (!match || IN_NUMBER.test(text.slice(Math.max(0, start - 1), start + 1))) return undefined;
  const [zh, prefix, number = ''] = match;
  const village = text[start + zh.length] === '村' && /[镇乡]/.test(text[start - 1] ?? '');
  if (!prefix && (DATE.test(number) || !(village || COUNTED.test(text.slice(start + zh.length))))) return undefined;
  const figures = /\d/.test(number) ? number : figuresOf(number);
  if (figures === undefined) return undefined;
  const ordinal = ordinalPieces(figures)[0]!.with({ zh, cost: prefix || figures === number ? 4 : 5.5 });
  const attached = piecesOf(terms[start + zh.length]).find((piece) => piece.class === 'attached');
  return attached ? numberedAttached(ordinal, attached) : ordinal;
}

function repeats(term: Piece, { zh, ug, class: termClass }: Piece): boolean {
  const space = term.ug.length - ug.length - 1;
  return space > 0 && term.ug[space] === ' ' && zh.length > 1 && termClass !== 'head' && term.ug.endsWith(ug);
}

/** A term's Uyghur can already end in the word that follows it, which is then said once: 家政 + 服务. */
function addAbsorbing(term: Piece, start: number, next: readonly Edge[], edges: Edge[]): void {
  for (const { pieces } of next) {
    for (const repeated of pieces) {
      if (!repeats(term, repeated)) continue;
      edges.push(edgeOf(term.with({ zh: term.zh + repeated.zh, cost: term.cost + repeated.cost - 3 }), start));
      return;
    }
  }
}

/** Between a level and a lower one, a common word is a place's name: 高昌区葡萄镇. */
function addAsPlaces(text: string, start: number, { pieces, end }: Edge, edges: Edge[]): void {
  BELOW_COUNTY.lastIndex = end;
  if (start === 0 || end === start + 1 || !'市县区旗镇乡'.includes(text[start - 1]!) || !BELOW_COUNTY.test(text))
    return;
  for (const piece of pieces) {
    if (piece.class !== 'field' || piece.form === 'possessed' || piece.object) continue;
    edges.push(edgeOf(piece.with({ class: 'county', form: 'fixed', cost: piece.cost + 2 }), start));
  }
}

/** The marks and Latin text at `start`. */
function addOthers(text: string, start: number, edges: Edge[]): void {
  for (const mark of MARKS) if (mark.zh === text[start]) edges.push(edgeOf(mark, start));
  LITERAL.lastIndex = start;
  const literal = LITERAL.exec(text)?.[0];
  if (literal) edges.push(edgeOf(new Piece(literal, literal, 'literal', LITERAL_COST), start));
  if (text[start] === '-') edges.push(edgeOf(new Piece('-', '-', 'close', 0), start));
}

/** Replaces each preposition by its joins with the nouns after it. */
function joinPrepositions(edges: readonly Edge[], start: number, lattice: Lattice): Edge[] {
  return piecesOf(edges)
    .flatMap((piece) =>
      isPostposition(piece)
        ? piecesOf(lattice[start + piece.zh.length]).flatMap((noun) => withPostposition(piece, noun))
        : piece,
    )
    .map((piece) => edgeOf(piece, start));
}

/** Every reading of every stretch of a normalised Chinese name. Positions are offsets in it. */
export function chineseLattice(text: string, indexes: readonly ChineseIndex[]): Lattice {
  const terms: Lattice = [];
  for (let start = 0; start < text.length; start++) {
    terms.push([]);
    for (const index of indexes) index.addTerms(text, start, terms[start]!);
  }
  const guesser = new Guesser(text, terms);
  const lattice = terms.slice();
  // From the right, so that a preposition finds its noun.
  for (let start = text.length - 1; start >= 0; start--) {
    if (start > 0 && text.codePointAt(start - 1)! > 0xffff) continue;
    terms[start] = terms[start]!.map((edge) => (terms[edge.end]?.some(hasVerb) ? edge : withoutObjects(edge)));
    let edges = terms[start]!.slice();
    for (const { pieces, end } of terms[start]!) {
      for (const term of pieces) addAbsorbing(term, start, terms[end] ?? NO_EDGES, edges);
    }
    for (const edge of terms[start]!) addAsPlaces(text, start, edge, edges);
    guesser.addSounds(start, edges);
    guesser.addGivenNames(start, edges);
    guesser.addTranscriptions(start, edges);
    const ordinal = ordinalAt(text, start, terms);
    if (ordinal) edges.push(edgeOf(ordinal, start));
    if (terms[start]!.some(({ pieces }) => pieces.some(isPostposition)))
      edges = joinPrepositions(edges, start, lattice);
    if (!isHanzi(text.charCodeAt(start))) addOthers(text, start, edges);
    const next = start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
    if (!edges.some(({ pieces, end }) => end === next || pieces[0]!.class === 'literal')) {
      const character = text.slice(start, next);
      edges.push(edgeOf(new Piece(character, character, 'unknown', UNKNOWN_COST), start));
    }
    for (let i = 0; i < edges.length; i++) edges[i] = lookingAhead(edges[i]!, text);
    lattice[start] = edges;
  }
  return lattice;
}
