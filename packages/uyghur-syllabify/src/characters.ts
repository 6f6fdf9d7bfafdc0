import { A, ALPHABETS, CH, E, E_ACUTE, FOREIGN, H, HAMZA, K, MARK, NG, O, S, SH, SILENT, T, U, W, Y } from './alphabet';
import { isShaped, unshape } from './shapes';

/**
 * What one UTF-16 code unit stands for, packed into an integer; 0 is anything that is no part of a word.
 * Bits 0–5 hold its letter, bits 6–11 a consonant sounded before that letter (the й of я, an unwritten hamza),
 * and bits 12–13 its script, counted from 1 in the order of `SCRIPTS`.
 */
export type Reading = number;

export const LEAD_SHIFT = 6;
export const ARABIC = 0x1000;
export const LATIN = 0x2000;
export const CYRILLIC = 0x3000;
/** Set on Arabic heh and Persian yeh, each of which may be a vowel or a consonant. */
export const AMBIGUOUS = 0x4000;

export function letterOf(reading: Reading): number {
  return reading & 63;
}

export function leadOf(reading: Reading): number {
  return (reading >> LEAD_SHIFT) & 63;
}

export function scriptOf(reading: Reading): number {
  return reading & CYRILLIC;
}

let table: Uint16Array | undefined;

/** The reading of each code unit out of context. */
export function characterTable(): Uint16Array {
  table ??= buildTable();
  return table;
}

function buildTable(): Uint16Array {
  const readings = new Uint16Array(0x10000);
  const set = (characters: string, reading: Reading): void => {
    for (const character of characters + characters.toUpperCase()) readings[character.charCodeAt(0)] = reading;
  };
  const fill = (reading: Reading, ...ranges: [number, number][]): void => {
    for (const [first, last] of ranges) readings.fill(reading, first, last + 1);
  };

  fill(ARABIC | FOREIGN, [0x621, 0x64a], [0x671, 0x6d3]);
  fill(LATIN | FOREIGN, [0xc0, 0xd6], [0xd8, 0xf6], [0xf8, 0x24f]);
  fill(CYRILLIC | FOREIGN, [0x400, 0x481], [0x48a, 0x4ff]);
  fill(MARK, [0x300, 0x36f], [0x64b, 0x65f], [0x200c, 0x200f], [0x202a, 0x202e], [0x2066, 0x2069]);
  set('\u00AD\u061C\u0640\u0670\uFEFF', MARK);
  Object.values(ALPHABETS).forEach((alphabet, script) => {
    alphabet.split(' ').forEach((spelling, index) => {
      if (spelling.length === 1) set(spelling, ((script + 1) * ARABIC) | (index + 1));
    });
  });

  set("'’ʼ‘ʻ`´", HAMZA);
  set('کڪ', ARABIC | K);
  set('ݣ', ARABIC | NG);
  set('ةۀ', ARABIC | E);
  set('هہ', ARABIC | AMBIGUOUS | H);
  set('ی', ARABIC | AMBIGUOUS | Y);
  set('ëèêēė', LATIN | E_ACUTE);
  set('v', LATIN | W);
  set('c', LATIN | FOREIGN);
  set('э', CYRILLIC | E_ACUTE);
  set('ы', readings[0x438]!);
  set('ъ', CYRILLIC | HAMZA);
  set('ь', CYRILLIC | SILENT);
  set('я', CYRILLIC | (Y << LEAD_SHIFT) | A);
  set('ю', CYRILLIC | (Y << LEAD_SHIFT) | U);
  set('ё', CYRILLIC | (Y << LEAD_SHIFT) | O);
  set('ц', CYRILLIC | (T << LEAD_SHIFT) | S);
  set('щ', CYRILLIC | (SH << LEAD_SHIFT) | CH);

  for (let code = 0xfb50; code < 0xff00; code++) {
    if (!isShaped(code)) continue;
    const [first = 0, second = 0] = [...unshape(String.fromCharCode(code))].map((c) => readings[c.charCodeAt(0)]!);
    readings[code] = first && scriptOf(second) ? second | (letterOf(first) << LEAD_SHIFT) : first;
  }
  return readings;
}
