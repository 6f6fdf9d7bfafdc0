import { ALPHABETS, FOREIGN, HAMZA } from './alphabet';
import { read } from './read';
import { lettersOf } from './words';

const ORDER = 'اەبپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىي';
const FIRST_LETTER = 0x80;

/**
 * Compares by the order of the Uyghur alphabet, for `Array.prototype.sort`. Words in all three scripts sort
 * together. Hamza and capitals only break ties, so ئوت comes after ھاۋا, where `Intl.Collator` puts every word that
 * starts with a vowel first. ASCII spaces, punctuation and digits come before the letters, other writing after.
 *
 * @example ['ئوت', 'بالا', 'ئانا'].sort(compare) // ['ئانا', 'بالا', 'ئوت']
 */
export function compare(a: string, b: string): number {
  const [keyA, keyB] = [sortKey(a), sortKey(b)];
  return byCodeUnit(keyA, keyB) || byCodeUnit(a, b);
}

function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

let ranks: number[] | undefined;

function sortKey(text: string): string {
  ranks ??= ALPHABETS.arabic.split(' ').map((letter) => FIRST_LETTER + ORDER.indexOf(letter));
  let key = '';
  read(text).forEach((reading, i) => {
    const letters = lettersOf([reading]);
    if (reading === 0 || letters.includes(FOREIGN)) key += text[i]! < 'A' ? text[i] : `\uFFFF${text[i]}`;
    else {
      for (const letter of letters) if (letter !== HAMZA) key += String.fromCharCode(ranks![letter - 1]!);
    }
  });
  return key;
}
