import { HAMZA, I, J, K, MARK, P, R, S, SILENT, W, Y } from './alphabet';
import { leadOf, letterOf, scriptOf } from './characters';
import { read } from './read';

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
      const cut = opensWithCluster(count, second, last) ? secondAt : lastAt;
      slices.push(word.slice(start, cut));
      start = cut;
    }
    hasNucleus = true;
    count = 0;
  }
  if (start < word.length) slices.push(word.slice(start));
  return slices;
}

/** Whether, of `count` consonants between two nuclei, the last two open the next syllable instead of the last one. */
function opensWithCluster(count: number, second: number, last: number): boolean {
  if (count < 2 || last === HAMZA) return false;
  // A glide stays with its consonant in Chinese and Russian loans: shi-jya-juang, guang-lyu, kom-pyu-tér.
  if (last === Y) return count > 2 || second === J;
  // No syllable type ends in three consonants: trans-krip-si-ye, fond-stér-ling, but tékst-ler.
  return count > 3 && (last === R ? second > W : second === S && last >= P && last <= K);
}
