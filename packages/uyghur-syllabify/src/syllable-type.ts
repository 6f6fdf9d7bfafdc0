import { HAMZA, isVowel } from './alphabet';
import { read } from './read';
import { lettersOf } from './words';

/**
 * A syllable's pattern of consonants and vowels. Uyghur has twelve: V, VC, CV, CVC, VCC, CVCC, CCV, CCVC, CCVCC,
 * CVV, CVVC and CCCV; a few loans go beyond them. Hamza is not counted, and a digraph counts once.
 *
 * @example syllableType('ئەرز') // 'VCC'
 */
export function syllableType(syllable: string): string {
  return lettersOf(read(syllable))
    .filter((letter) => letter !== HAMZA)
    .map((letter) => (isVowel(letter) ? 'V' : 'C'))
    .join('');
}
