import { transliterate } from '@ug/name-translit';
import { fixedPiece, type Piece } from '../types';

const LONGEST = 40;
const BASE_COST = 13;

/** Chinese transcriptions of a Uyghur or foreign word. */
export function foreignPieces(word: string): Piece[] {
  if (word.length > LONGEST || !/^[ئابپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيە]+$/.test(word)) return [];
  const candidates = transliterate(word, { to: 'zh', nbest: 3 });
  return candidates.map(({ text, score }) =>
    fixedPiece(text, word, 'foreign', BASE_COST + candidates[0]!.score - score),
  );
}
