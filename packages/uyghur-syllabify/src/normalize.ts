import { ALPHABETS, FOREIGN } from './alphabet';
import { letterOf } from './characters';
import { read } from './read';
import { isShaped, unshape } from './shapes';

const SHAPES = /[\uFB50-\uFEFC]/g;
const DIRECTION_MARKS_AND_TATWEEL = /[\u061C\u0640\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g;
const JOINERS_AND_SOFT_HYPHENS = /(?<=[\u0621-\u06D5\u0763])[\u00AD\u200C-\u200D]+/g;
const DECOMPOSED_HAMZA = /[يىی][\u00AD\u200C-\u200D]*\u0654/g;
const OTHER_KEYBOARDS = /[کڪݣةۀهہی]/g;

/**
 * Rewrites Arabic-script Uyghur in the standard code points: undoes presentation forms and ligatures, replaces
 * the letters of Persian and Arabic keyboards, composes hamza, and removes tatweel and direction marks.
 * Other writing is left as it is.
 *
 * @example normalize('\uFEB3\uFEEA\uFEE5') // 'سەن'
 */
export function normalize(text: string): string {
  const plain = text
    .replace(SHAPES, (shape) => (isShaped(shape.charCodeAt(0)) ? unshape(shape) : shape))
    .replace(DIRECTION_MARKS_AND_TATWEEL, '')
    .replace(DECOMPOSED_HAMZA, 'ئ');
  return standardLetters(plain).replace(JOINERS_AND_SOFT_HYPHENS, '');
}

function standardLetters(text: string): string {
  if (text.search(OTHER_KEYBOARDS) < 0) return text;
  const readings = read(text);
  const letters = ALPHABETS.arabic.split(' ');
  return text.replace(OTHER_KEYBOARDS, (character, i: number) => {
    const letter = letterOf(readings[i]!);
    return letter < FOREIGN ? letters[letter - 1]! : character;
  });
}
