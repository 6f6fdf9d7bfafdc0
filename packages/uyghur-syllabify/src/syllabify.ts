import { A, CH, E, I, J, K, L, M, MARK, N, NG, P, Q, R, S, SH, SILENT, U, W, Y } from './alphabet';
import { leadOf, letterOf, scriptOf } from './characters';
import { letterAfter, read } from './read';

/**
 * Splits a word in any of the three scripts into syllables. The result is slices of the input, so it joins back
 * to it; each run of digits, punctuation or other writing is a slice of its own.
 *
 * @example syllabify('دوستلۇق') // ['دوست', 'لۇق']
 */
export function syllabify(word: string): string[] {
  const readings = read(word);
  const slices: string[] = [];
  let start = 0;
  let script = -1;
  let hasNucleus = false;
  // The consonants since the last vowel: how many, the last two, and where they stand.
  let count = 0;
  let last = 0;
  let lastAt = 0;
  let second = 0;
  let secondAt = 0;

  for (let i = 0; i < readings.length; i++) {
    const reading = readings[i]!;
    if (reading === MARK) continue;
    if (scriptOf(reading) !== script) {
      if (script >= 0) {
        slices.push(word.slice(start, i));
        start = i;
      }
      script = scriptOf(reading);
      hasNucleus = false;
    }
    const letter = letterOf(reading);
    if (letter === 0 || letter === SILENT) continue;

    const lead = leadOf(reading);
    if (lead || letter > I) {
      count += lead && letter > I ? 2 : 1;
      second = lead && letter > I ? lead : last;
      secondAt = lead && letter > I ? i : lastAt;
      last = letter > I ? letter : lead;
      lastAt = i;
    }
    if (letter > I) continue;

    if (hasNucleus && count > 0) {
      const cut =
        count > 1 &&
        (last === Y ? holdsGlide(count, second, letter, letterAfter(readings, i)) : isOnset(count, second, last))
          ? secondAt
          : lastAt;
      slices.push(word.slice(start, cut));
      start = cut;
    }
    hasNucleus = true;
    count = 0;
  }
  if (start < word.length) slices.push(word.slice(start));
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
