import { stems } from '@ug/uyghur-syllabify';
import { LITERAL_COST, UNKNOWN_COST } from '../grammar/costs';
import { isPostposition, withPostposition } from '../grammar/forms';
import { LITERAL, MARKS } from '../grammar/marks';
import { numberedAttached, ordinalPieces } from '../grammar/numbers';
import { fixedPiece, type Lattice, type Piece } from '../types';
import { foreignPieces } from './foreign';
import type { Match, UyghurIndex } from './lookup';
import { soundPieces } from './sound';

const WORD = '[\\u0620-\\u064a\\u066e-\\u06d5]+';
/** An ordinal, a literal, a word, or any other character but the spaces and hyphens between them. */
const TOKEN = new RegExp(`(?<ordinal>\\d+) ?- ?(?=${WORD})|(?<literal>${LITERAL.source})|(?<word>${WORD})|[^ -]`, 'gu');
/** Uyghur often puts a road's direction before its name, and Chinese always after: شەرقىي خەلق يولى, 人民东路. */
const ROAD = /(?<!\S)(شەرقىي|غەربىي|جەنۇبىي|شىمالىي|ئوتتۇرا) (\S+) (?=يولى(?!\S))/g;
/** Words in the longest term. */
const MAX_WORDS = 16;
const MISSPELLING_COST = 3;
/** A word that reads as Chinese is more likely that than a misspelt term. */
const DOUBTFUL_MISSPELLING_COST = 11;
/** For a suffix that the grammar has no use for, such as a case ending on the whole name. */
const STRAY_SUFFIX_COST = 4;

/** What Chinese may leave unsaid: the commas of a list, and helping words. */
const UNSAID: Readonly<Record<string, number>> = { '،': -3, قىلىش: 9, بېرىش: 9, ئىشلىرى: 9, تۈزۈمدىكى: 5 };
/** For a near miss of one term that spells another exactly. */
const NEEDLESS_CORRECTION_COST = 4;

type Edges = Lattice[number];

function edgesOf(matches: readonly Match[], end: number, errorCost: number, extraCost = 0): Edges {
  const exact = matches.some(({ errors }) => errors === 0);
  return matches.flatMap(({ pieces, errors }) => {
    const extra = errors * (errorCost + (exact ? NEEDLESS_CORRECTION_COST : 0)) + extraCost;
    return pieces.map((piece) => ({ piece: extra === 0 ? piece : { ...piece, cost: piece.cost + extra }, end }));
  });
}

/** The terms that start at `start`, where `words` is empty for a comma and undefined for what no term holds. */
function termEdges(
  words: readonly (string | undefined)[],
  start: number,
  find: (letters: string) => Match[],
  errorCost: number,
): Edges {
  const edges: Edges = [];
  let letters = '';
  if (words[start] === '') return edges;
  for (let end = start + 1; end <= start + MAX_WORDS && words[end - 1] !== undefined; end++) {
    letters += words[end - 1];
    if (words[end - 1] === '') continue;
    edges.push(...edgesOf(find(letters), end, end === start + 1 ? errorCost : MISSPELLING_COST));
  }
  return edges;
}

/** Every reading of every stretch of a normalised Uyghur name. Positions count its tokens. */
export function uyghurLattice(text: string, indexes: readonly UyghurIndex[]): Lattice {
  const tokens = [...text.replace(ROAD, '$2 $1 ').matchAll(TOKEN)];
  const words = tokens.map(({ 0: token, groups }) =>
    token === '،' ? '' : (groups!.word ?? groups!.ordinal ?? groups!.literal),
  );
  const find = (letters: string, anyLetter = false): Match[] =>
    indexes.flatMap((index) => index.find(letters, anyLetter));
  const sounds = tokens.map(({ groups }) => (groups!.word ? soundPieces(groups!.word) : []));
  const errorCosts = sounds.map((pieces) => (pieces.length > 0 ? DOUBTFUL_MISSPELLING_COST : MISSPELLING_COST));
  const lattice: Lattice = tokens.map((_, start) => termEdges(words, start, find, errorCosts[start]!));

  // A word that no term covers as it stands may be misspelt, inflected or foreign.
  const covered = new Set(
    lattice.flatMap((edges, start) => edges.flatMap(({ end }) => [...words.keys()].slice(start, end))),
  );
  for (const [at, { 0: token, groups }] of tokens.entries()) {
    const { ordinal, literal, word } = groups!;
    const pieces: Piece[] = [...sounds[at]!, ...MARKS.filter((mark) => mark.ug === token)];
    if (at > 0 && Object.hasOwn(UNSAID, token)) pieces.push(fixedPiece('', token, 'close', UNSAID[token]!));
    if (ordinal) pieces.push(...ordinalPieces(ordinal));
    if (literal) pieces.push(fixedPiece(literal, literal, 'literal', LITERAL_COST));
    if (word && !covered.has(at)) {
      if (sounds[at]!.length === 0) pieces.push(...foreignPieces(word));
      if (sounds[at]!.length === 0 && word.length > 6)
        lattice[at]!.push(...edgesOf(find(word, true), at + 1, MISSPELLING_COST + 1));
      for (const stem of new Set(stems(word).map((analysis) => analysis.stem))) {
        for (let start = at; start > at - 4 && words[start] !== undefined; start--) {
          const exact = find(words.slice(start, at).join('') + stem).filter((match) => match.errors === 0);
          lattice[start]!.push(...edgesOf(exact, at + 1, 0, STRAY_SUFFIX_COST));
        }
      }
    }
    if (pieces.length === 0) pieces.push(fixedPiece(token, token, 'unknown', UNKNOWN_COST));
    lattice[at]!.push(...pieces.map((piece) => ({ piece, end: at + 1 })));
  }
  return joinPostpositions(lattice.map((edges) => edges.flatMap((edge) => [edge, ...ordinalFirst(edge, lattice)])));
}

/** Chinese usually puts the ordinal before 附属, and Uyghur always after. */
function ordinalFirst({ piece, end }: Edges[number], lattice: Lattice): Edges {
  const next = piece.class === 'attached' ? lattice[end]?.find((edge) => edge.piece.class === 'ordinal') : undefined;
  return next ? [{ piece: numberedAttached(next.piece, piece), end: next.end }] : [];
}

/** Replaces each postposition by its joins with the nouns before it. */
function joinPostpositions(lattice: Lattice): Lattice {
  return lattice.map((edges) =>
    edges.flatMap((noun) => {
      if (isPostposition(noun.piece)) return [];
      const joined = (lattice[noun.end] ?? []).flatMap(({ piece, end }) =>
        isPostposition(piece)
          ? withPostposition(piece, noun.piece).map((join) => ({
              piece: { ...join, cost: join.cost - STRAY_SUFFIX_COST },
              end,
            }))
          : [],
      );
      return [noun, ...joined];
    }),
  );
}
