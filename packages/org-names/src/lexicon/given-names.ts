// Shops and companies are often named after their owner. A given name is a guess and no term: many are words too.
import { ChineseIndex } from '../chinese/lookup';
import type { Edge, Piece } from '../grammar/piece';
import type { Language } from '../types';
import { UyghurIndex } from '../uyghur/lookup';
import { givenChineseOrder, givenRows, givenUyghurOrder, xinjiangPlaces } from './given-names.built';
import { TermTable } from './terms';

/** Beyond a term's cost, by the language that is read. */
const COSTS: Readonly<Record<Language, number>> = { zh: 2, ug: 3 };

let chinese: ChineseIndex | undefined;
let uyghur: UyghurIndex | undefined;
let places: ReadonlySet<string> | undefined;

const asGuesses = (pieces: readonly Piece[], from: Language): Piece[] =>
  pieces.map((piece) => piece.with({ class: 'foreign', cost: piece.cost + COSTS[from] }));

/** The Uyghur given names whose Chinese stands in `text` at `start`. */
export function givenNamesAt(text: string, start: number): Edge[] {
  chinese ??= new ChineseIndex(new TermTable(givenRows()), false, givenChineseOrder());
  const edges: Edge[] = [];
  chinese.addTerms(text, start, edges);
  return edges.map((edge) => ({ ...edge, pieces: asGuesses(edge.pieces, 'zh') }));
}

/** The Chinese spellings of a word, if it is a Uyghur given name. */
export function asGivenName(word: string): Piece[] {
  uyghur ??= new UyghurIndex(new TermTable(givenRows()), false, givenUyghurOrder());
  return uyghur.find(word).flatMap(({ pieces, errors }) => (errors === 0 ? asGuesses(pieces, 'ug') : []));
}

export function isInXinjiang(place: string): boolean {
  places ??= new Set(xinjiangPlaces().split('|'));
  return places.has(place);
}
