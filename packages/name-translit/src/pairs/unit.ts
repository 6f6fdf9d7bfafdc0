import { readingsOf } from '../pinyin/readings.js';
import { splitSyllable } from '../pinyin/spelling.js';

/** A few Uyghur letters, usually a syllable or part of one, and the character that writes them. One may be empty. */
export interface Unit {
  readonly ug: string;
  readonly zh: string;
}

/** A unit as one token. Neither side of a prepared name holds a colon. */
export function unitToken({ ug, zh }: Unit): string {
  return `${ug}:${zh}`;
}

export function parseUnit(token: string): Unit {
  const colon = token.indexOf(':');
  return { ug: token.slice(0, colon), zh: token.slice(colon + 1) };
}

/** A character's pinyin, its initial and its final. Anything without a reading stands for itself. */
export function soundOf(zh: string): { syllable: string; initial: string; final: string } {
  const syllable = readingsOf(zh)[0];
  const [initial, final] = syllable ? splitSyllable(syllable) : [zh, zh];
  return { syllable: syllable ?? zh, initial, final };
}

/** Splits letters after their first, unless that is a vowel. */
export function onsetAndRest(ug: string): [onset: string, rest: string] {
  return /^[اەېىوۇۆۈ]/.test(ug) ? ['', ug] : [ug.slice(0, 1), ug.slice(1)];
}
