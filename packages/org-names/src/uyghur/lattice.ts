import { UNKNOWN_COST } from '../grammar/costs';
import { isPostposition, withPostposition } from '../grammar/forms';
import { numberedAttached } from '../grammar/numbers';
import { type Edge, type Lattice, Piece } from '../grammar/piece';
import type { PartClass } from '../types';
import type { Match } from './lookup';
import type { Phrases } from './phrases';
import { type Token, tokensOf } from './tokens';
import { addTownships } from './townships';

const MISSPELLING_COST = 3;
/** A word that reads as Chinese is more likely that than a misspelt term. */
const DOUBTFUL_MISSPELLING_COST = 14;
/** For a near miss of one term that spells another exactly. */
const NEEDLESS_CORRECTION_COST = 4;
/** For a suffix that the grammar has no use for, such as a case ending on the whole name. */
const STRAY_SUFFIX_COST = 4;
/** The most words of a term that is looked for before such a suffix. */
const SUFFIXED_WORDS = 4;
/** The fewest letters of a word whose consonants are doubted. */
const DOUBTED_LENGTH = 7;
/** The fewest letters of a common word or phrase that is never read as Chinese sounds. */
const SETTLING_LENGTH = 7;
const COMMON: ReadonlySet<PartClass> = new Set(['head', 'field', 'action', 'modifier', 'level']);

const isExact = ({ errors }: Match): boolean => errors === 0;
const settles = ({ errors, pieces: [piece] }: Match): boolean =>
  errors === 0 && piece!.ug.length >= SETTLING_LENGTH && COMMON.has(piece!.class);
const isAttached = (piece: Piece): boolean => piece.class === 'attached';
const has = (lattice: Lattice, test: (piece: Piece) => boolean): boolean =>
  lattice.some((edges) => edges.some(({ pieces }) => test(pieces[0]!)));

function addMatches(matches: readonly Match[], end: number, errorCost: number, edges: Edge[]): void {
  const cost = errorCost + (matches.some(isExact) ? NEEDLESS_CORRECTION_COST : 0);
  for (const { pieces, errors } of matches) edges.push({ pieces, end, cost: errors * cost });
}

/** Where the terms so far end. */
interface Reach {
  /** Any that is not reworded. */
  covered: number;
  /** Any that is too long to be Chinese sounds by chance, as ئىدارىسى might be. */
  settled: number;
}

/** Adds the terms that start at `start`. */
function addTerms(tokens: readonly Token[], start: number, phrases: Phrases, edges: Edge[], reach: Reach): void {
  let phrase = phrases.empty;
  for (let end = start + 1; end <= tokens.length && phrase.frontier.length > 0; end++) {
    const { letters } = tokens[end - 1]!;
    if (letters === undefined || (letters === '' && end === start + 1)) break;
    if (letters === '') continue;
    phrase = phrases.extend(phrase, letters);
    const { matches, rewordings } = phrase;
    if (matches.length > 0) reach.covered = Math.max(reach.covered, end);
    if (matches.some(settles)) reach.settled = Math.max(reach.settled, end);
    const guessed = matches.length + rewordings.length > 0 && end === start + 1 && reach.settled < end;
    const doubtful = guessed && tokens[start]!.sounds.length > 0;
    addMatches(matches, end, doubtful ? DOUBTFUL_MISSPELLING_COST : MISSPELLING_COST, edges);
    if (!doubtful) for (const { pieces, cost } of rewordings) edges.push({ pieces, end, cost });
  }
}

/** A word that no term covers as it stands may be foreign, misspelt or inflected. */
function addGuesses(tokens: readonly Token[], at: number, lexicons: readonly Phrases[], lattice: Lattice): void {
  const { text, sounds, stems } = tokens[at]!;
  const end = at + 1;
  for (const { index } of lexicons) {
    if (sounds.length === 0 && text.length >= DOUBTED_LENGTH) {
      addMatches(index.findMisspelt(text), end, MISSPELLING_COST + 1, lattice[at]!);
    }
    for (const stem of stems) {
      let letters = stem;
      for (let start = at; start > at - SUFFIXED_WORDS && tokens[start]?.letters !== undefined; start--) {
        if (start < at) letters = tokens[start]!.letters + letters;
        for (const { pieces } of index.find(letters).filter(isExact)) {
          lattice[start]!.push({ pieces, end, cost: STRAY_SUFFIX_COST });
        }
      }
    }
  }
  if (sounds.length === 0) addPieces(tokens[at]!.transcriptions, end, lattice[at]!);
}

function addPieces(pieces: readonly Piece[], end: number, edges: Edge[]): void {
  if (pieces.length > 0) edges.push({ pieces, end, cost: 0 });
}

/** Chinese usually puts the ordinal before 附属, and Uyghur always after. */
function ordinalFirst({ pieces, end, cost }: Edge, lattice: Lattice): Edge[] {
  const next = isAttached(pieces[0]!) && lattice[end]?.find((edge) => edge.pieces[0]!.class === 'ordinal');
  if (!next) return [];
  const joined = pieces.map((piece) => numberedAttached(next.pieces[0]!, piece));
  return [{ pieces: joined, end: next.end, cost: cost + next.cost }];
}

/** A noun's joins with the postpositions after it. */
function withPostpositions(noun: Edge, lattice: Lattice): Edge[] {
  return (lattice[noun.end] ?? [])
    .filter(({ pieces }) => isPostposition(pieces[0]!))
    .map(({ pieces, end, cost }) => ({
      pieces: pieces.flatMap((postposition) => noun.pieces.flatMap((piece) => withPostposition(postposition, piece))),
      end,
      cost: noun.cost + cost - STRAY_SUFFIX_COST,
    }))
    .filter(({ pieces }) => pieces.length > 0);
}

/** Every reading of every stretch of a normalised Uyghur name. Positions count its tokens. An edge has one class. */
export function uyghurLattice(text: string, lexicons: readonly Phrases[]): Lattice {
  const tokens = tokensOf(text);
  let lattice: Lattice = [];
  const reach = { covered: 0, settled: 0 };
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const edges: Edge[] = [];
    lattice.push(edges);
    for (const phrases of lexicons) addTerms(tokens, at, phrases, edges, reach);
    if (token.isWord && reach.covered <= at) addGuesses(tokens, at, lexicons, lattice);
    if (reach.settled <= at) addPieces(token.sounds, at + 1, edges);
    addPieces(token.givenNames, at + 1, edges);
    addPieces(token.others, at + 1, edges);
    if (at > 0) addPieces(token.unsaid, at + 1, edges);
    if (!edges.some(({ pieces, end }) => end === at + 1 && !isPostposition(pieces[0]!))) {
      addPieces([new Piece(token.text, token.text, 'unknown', UNKNOWN_COST)], at + 1, edges);
    }
  }
  addTownships(tokens, lattice);
  const plain = lattice;
  if (has(plain, isAttached)) {
    lattice = plain.map((edges) => edges.flatMap((edge) => [edge, ...ordinalFirst(edge, plain)]));
  }
  if (!has(plain, isPostposition)) return lattice;
  return lattice.map((edges) =>
    edges.flatMap((edge) => (isPostposition(edge.pieces[0]!) ? [] : [edge, ...withPostpositions(edge, plain)])),
  );
}
