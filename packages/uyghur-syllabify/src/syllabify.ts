import { A, CH, E, I, J, K, L, M, MARK, N, NG, P, Q, R, S, SH, SILENT, U, W, Y } from './alphabet';
import { characterTable, leadOf, letterOf, type Reading, scriptOf } from './characters';
import { letterAfter, needsContext, read } from './read';

/** Where the slices of the current word end. Reused, so that a call allocates a result of exactly the right size. */
const cuts: number[] = [];

/**
 * Splits a word in any of the three scripts into syllables. The result is slices of the input, so it joins back
 * to it; each run of digits, punctuation or other writing is a slice of its own.
 *
 * @example syllabify('دوستلۇق') // ['دوست', 'لۇق']
 */
export function syllabify(word: string): string[] {
  return word === '' ? [] : split(word, undefined);
}

/** Standard Arabic script is read straight from the table; anything else starts again with its `readings`. */
function split(text: string, readings: readonly Reading[] | undefined): string[] {
  // Proves to V8 that this is a string. Once it has met many kinds of string, it would look up each method per call.
  const word = `${text}`;
  const table = characterTable();
  const ends = word.length < 256 ? cuts : [];
  let size = 0;
  let script = -1;
  let hasNucleus = false;
  // The consonants since the last vowel: how many, the last two, and where they stand.
  let count = 0;
  let last = 0;
  let lastAt = 0;
  let second = 0;
  let secondAt = 0;

  for (let i = 0; i < word.length; i++) {
    const reading = readings ? readings[i]! : table[word.charCodeAt(i)]!;
    if (!readings && needsContext(reading)) return split(word, read(word));
    if (reading === MARK) continue;
    if (scriptOf(reading) !== script) {
      if (script >= 0) ends[size++] = i;
      script = scriptOf(reading);
      hasNucleus = false;
    }
    const letter = letterOf(reading);
    if (letter === 0 || letter === SILENT) continue;

    const lead = leadOf(reading);
    const consonant = letter > I ? letter : lead;
    if (consonant) {
      const double = lead !== 0 && letter > I;
      count += double ? 2 : 1;
      second = double ? lead : last;
      secondAt = double ? i : lastAt;
      last = consonant;
      lastAt = i;
    }
    if (letter > I) continue;

    if (hasNucleus && count > 0) {
      let cluster = isOnset(count, second, last);
      if (count > 1 && last === Y) {
        if (!readings) return split(word, read(word));
        cluster = holdsGlide(count, second, letter, letterAfter(readings, i));
      }
      ends[size++] = cluster ? secondAt : lastAt;
    }
    hasNucleus = true;
    count = 0;
  }
  ends[size++] = word.length;

  const slices = new Array<string>(size);
  for (let i = 0, start = 0; i < size; start = ends[i++]!) slices[i] = word.slice(start, ends[i]);
  return slices;
}

/** No syllable type ends in three consonants, so a longer run gives up a cluster: trans-krip-si-ye, but tékst-ler. */
function isOnset(count: number, second: number, last: number): boolean {
  return count > 3 && (last === R ? second > W : second === S && last >= P && last <= K);
}

/**
 * Whether y stays with the consonant before it, as in Chinese and Russian loans (shi-jya-juang, da-lyen,
 * kom-pyu-tér), or opens the syllable alone (dun-ya, hosh-yar).
 */
function holdsGlide(count: number, consonant: number, vowel: number, coda: number): boolean {
  if (count > 2 || consonant === J) return true;
  const endsNoChineseSyllable = consonant === L || consonant === M || (consonant > S && consonant !== Q);
  if (vowel === A) return consonant === CH || (endsNoChineseSyllable && (coda === NG || coda === W));
  if (vowel === U) return consonant === CH || consonant === SH || consonant === L;
  return endsNoChineseSyllable && vowel === E && coda === N;
}
