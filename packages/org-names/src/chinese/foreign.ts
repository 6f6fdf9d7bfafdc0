import { transliterate } from '@ug/name-translit';
import { UNKNOWN } from '@ug/ngram-lm';
import { characterModel } from '../lexicon/models';
import { fixedPiece, type Piece } from '../types';

const LONGEST = 10;
/** How much likelier, as a log ratio for each character, a stretch must be as a transcription than as Chinese. */
const LEAST_EVIDENCE = 2;
const BASE_COST = 7;
const CHARACTER_COST = 1.2;

/**
 * The stretches from `start` that transcribe a Uyghur or foreign word. `covered` marks the characters inside longer
 * terms, which need no guess.
 */
export function foreignPieces(text: string, start: number, covered: readonly boolean[]): Piece[] {
  const pieces: Piece[] = [];
  const window = covered.slice(start, start + LONGEST);
  if (!window.includes(false)) return pieces;
  const foreign = characterModel('foreign');
  for (let length = 1; length <= window.length && foreign.id(text[start + length - 1]!) !== UNKNOWN; length++) {
    if (length < 2 || length <= window.indexOf(false)) continue;
    const zh = text.slice(start, start + length);
    if (foreign.score(zh) - characterModel('sounds').score(zh) < LEAST_EVIDENCE * length) continue;
    const [best] = (['foreign', 'uyghur'] as const)
      .flatMap((origin) => transliterate(zh, { to: 'ug', origin }))
      .sort((a, b) => b.score - a.score);
    const swallowed = window.slice(0, length).filter(Boolean).length;
    if (best) pieces.push(fixedPiece(zh, best.text, 'foreign', BASE_COST + CHARACTER_COST * (length + swallowed)));
  }
  return pieces;
}
