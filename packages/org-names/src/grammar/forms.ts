import { inflect } from '@ug/uyghur-syllabify';
import type { TermClass } from '../types';
import { alternativeCost, GLOSSARY_GAIN, termCost, UNUSUAL_POSSESSIVE_COST } from './costs';
import { type Form, Piece } from './piece';

const LEVELS: ReadonlySet<TermClass> = new Set(['level', 'township', 'locality', 'area']);
const OBJECTS: ReadonlySet<TermClass> = new Set(['field', 'head', 'locality']);

/** Every form that the Uyghur rendering at `rank` of a term can take inside a name. */
export function formsOf(zh: string, rendering: string, termClass: TermClass, rank: number, own: boolean): Piece[] {
  const possessable = rendering.endsWith('+');
  const base = possessable ? rendering.slice(0, -1) : rendering;
  const cost = termCost(termClass, zh) + alternativeCost(rank) - (own ? GLOSSARY_GAIN * zh.length : 0);
  const piece = (ug: string, form: Form): Piece => new Piece(zh, ug, termClass, cost, form, false, own);
  const level = LEVELS.has(termClass);
  const pieces =
    possessable || level
      ? [piece(base, 'bare'), piece(inflect(base, { possessive: '3' }), 'possessed')]
      : [piece(base, 'fixed')];
  // Any trade is possessed where it ends a name, or may be when it is read.
  const unusual =
    termClass === 'field' && !possessable && !base.endsWith('ى')
      ? [piece(inflect(base, { possessive: '3' }), 'possessed').with({ cost: cost + UNUSUAL_POSSESSIVE_COST })]
      : [];
  if (OBJECTS.has(termClass)) {
    pieces.push(...pieces.map((plain) => plain.with({ ug: inflect(plain.ug, { case: 'accusative' }), object: true })));
  }
  // An area holds its own governor (ئۈرۈمچى شەھىرى), so it is never bare.
  if (termClass === 'area') pieces.splice(0, 2, pieces[1]!.with({ form: 'fixed' }));
  if (level) pieces.push(piece(inflect(base, { attributive: true }), 'attributive'));
  return [...pieces, ...unusual];
}

/** The case that a postposition puts its noun in: 驻京 → بېيجىڭدا تۇرۇشلۇق, 反恐 → تېررورلۇققا قارشى. */
const POSTPOSITIONS = {
  stationed: { case: 'locative', nouns: ['place', 'county', 'area', 'sound', 'foreign'] },
  against: { case: 'dative', nouns: ['field', 'action'] },
} as const;

export const isPostposition = (piece: Piece): boolean => piece.class === 'stationed' || piece.class === 'against';

/** Joins a Chinese preposition with its noun, which Uyghur puts first; nothing if it takes no such noun. */
export function withPostposition(postposition: Piece, noun: Piece): Piece[] {
  const rule = POSTPOSITIONS[postposition.class as keyof typeof POSTPOSITIONS];
  if (noun.object || noun.form === 'attributive' || !(rule.nouns as readonly string[]).includes(noun.class)) return [];
  return [
    postposition.with({
      own: noun.own,
      zh: postposition.zh + noun.zh,
      ug: `${inflect(noun.ug, { case: rule.case })} ${postposition.ug}`,
      class: postposition.class === 'against' ? 'field' : 'stationed',
      cost: postposition.cost + noun.cost - 2,
    }),
  ];
}
