import {
  A,
  CH,
  E,
  E_ACUTE,
  FOREIGN,
  G,
  GH,
  H,
  HAMZA,
  I,
  isVowel,
  K,
  M,
  MARK,
  N,
  NG,
  O,
  O_UMLAUT,
  S,
  SH,
  SILENT,
  U,
  U_UMLAUT,
  Y,
  Z,
  ZH,
} from './alphabet';
import {
  AMBIGUOUS,
  ARABIC,
  CYRILLIC,
  characterTable,
  LATIN,
  LEAD_SHIFT,
  leadOf,
  letterOf,
  type Reading,
  scriptOf,
} from './characters';

/** Grave, acute, circumflex, macron, dot and diaeresis. */
const ACCENTS_ON_E = [0x300, 0x301, 0x302, 0x304, 0x307, 0x308];

/** Reads text in any mix of the three scripts as Uyghur letters: one reading for each UTF-16 code unit. */
export function read(text: string): Reading[] {
  const table = characterTable();
  const readings = new Array<Reading>(text.length);
  let plain = true;
  for (let i = 0; i < text.length; i++) {
    const reading = table[text.charCodeAt(i)]!;
    readings[i] = reading;
    if (needsContext(reading)) plain = false;
  }
  if (!plain) {
    joinCharacters(text, readings);
    resolveVowels(text, readings);
  }
  return readings;
}

/** Whether a character's neighbours can change its reading, or it theirs. Standard Arabic letters never do. */
export function needsContext(reading: Reading): boolean {
  return reading >> 12 !== 1 && reading !== 0;
}

/** Makes one letter of each digraph and of each letter with its combining mark, and gives apostrophes their role. */
function joinCharacters(text: string, readings: Reading[]): void {
  for (let i = readings.length - 1; i >= 0; i--) {
    // Right to left, so that "ngh" is n + gh, which is far more frequent than ng + h.
    const reading = readings[i]!;
    const next = readings[i + 1] ?? 0;
    const joined = next === MARK ? withMark(reading, text.charCodeAt(i + 1)) : digraph(reading, next);
    if (joined) {
      readings[i] = scriptOf(reading) | joined;
      readings[i + 1] = scriptOf(reading) | SILENT;
    } else if (reading === HAMZA) {
      const script = scriptOf(next);
      const inWord = script > ARABIC && script === scriptOf(readings[i - 1] ?? 0);
      const accented = script > ARABIC && readings[i - 1] === MARK;
      readings[i] = inWord || accented ? script | (isVowel(leadOf(next) || letterOf(next)) ? HAMZA : SILENT) : 0;
    } else if (reading === (CYRILLIC | HAMZA) && !isVowel(leadOf(next) || letterOf(next))) {
      readings[i] = CYRILLIC | SILENT;
    }
  }
}

function digraph(first: Reading, second: Reading): number {
  if (second === (LATIN | G)) return first === (LATIN | N) ? NG : 0;
  if (second !== (LATIN | H)) return 0;
  const letter = first ^ LATIN;
  return letter === S ? SH : letter === G ? GH : letter === Z ? ZH : letter === FOREIGN ? CH : 0;
}

function withMark(reading: Reading, mark: number): number {
  const letter = letterOf(reading);
  if (mark === 0x654) return scriptOf(reading) === ARABIC && (letter === Y || letter === I) ? HAMZA : 0;
  if (reading === (LATIN | E)) return ACCENTS_ON_E.includes(mark) ? E_ACUTE : 0;
  if (mark === 0x306) return reading === (CYRILLIC | I) ? Y : 0;
  if (mark !== 0x308) return 0;
  if (reading === (CYRILLIC | E_ACUTE)) return (Y << LEAD_SHIFT) | O;
  return reading === (LATIN | O) ? O_UMLAUT : reading === (LATIN | U) ? U_UMLAUT : 0;
}

/** Decides the ambiguous Arabic letters, and supplies the hamza that Latin and Cyrillic leave unwritten. */
function resolveVowels(text: string, readings: Reading[]): void {
  let previous = 0;
  let beforePrevious = 0;
  let script = 0;
  for (let i = 0; i < readings.length; i++) {
    let reading = readings[i]!;
    if (letterOf(reading) >= SILENT) continue;
    if (scriptOf(reading) !== script) previous = 0;
    script = scriptOf(reading);

    if (reading & AMBIGUOUS) {
      // A non-joiner is how a Persian keyboard types ە; otherwise a vowel is one that no other vowel touches.
      const heh = letterOf(reading) === H;
      const before = leadOf(reading) || previous;
      const alone = before && !isVowel(before) && !isVowel(letterAfter(readings, i));
      reading ^= AMBIGUOUS;
      if (alone || (heh && text[i + 1] === '\u200C')) reading += heh ? E - H : I - Y;
    } else if (script > ARABIC && isVowel(letterOf(reading)) && !leadOf(reading)) {
      const hiatus =
        isVowel(previous) && !isDiphthong(beforePrevious, previous, letterOf(reading), letterAfter(readings, i));
      if (!previous || hiatus) reading |= HAMZA << LEAD_SHIFT;
    }
    readings[i] = reading;
    beforePrevious = leadOf(reading) || previous;
    previous = letterOf(reading);
  }
}

/** The first letter sounded after position `i`, or 0 at the end of the word. */
export function letterAfter(readings: readonly Reading[], i: number): number {
  let next = i + 1;
  while (letterOf(readings[next] ?? 0) >= SILENT) next++;
  const reading = readings[next] ?? 0;
  return leadOf(reading) || letterOf(reading);
}

/**
 * Whether two vowels with no apostrophe between them are one Chinese nucleus (xua, tuen, chüen) rather than
 * two syllables whose hamza was left out (dua, muellim, saet).
 */
export function isDiphthong(onset: number, first: number, second: number, coda: number): boolean {
  if (first === U_UMLAUT) return second === E || second === E_ACUTE;
  if (first !== U || onset === M) return false;
  if (second === E) return coda === N || coda === Y;
  return second === A && onset >= K && onset <= G;
}
