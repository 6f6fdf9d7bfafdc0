import { lazy, mapOf } from '../tables.js';
import { syllablesBySpelling } from './spellings.built.js';

/** A stretch of a Uyghur word that spells one Chinese syllable. */
export interface PinyinPiece {
  /** Where the piece ends in the word, and so where the next one starts. */
  readonly end: number;
  /** The syllables that it may stand for: first those whose customary spelling it is, then the rest. */
  readonly syllables: readonly string[];
  /** How many of `syllables` are customarily spelled this way. */
  readonly customary: number;
}

const LONGEST_SPELLING = 6;

/** Each spelling's syllables. They stay a row of text until a word has that spelling. */
const bySpelling = lazy((): Map<string, string | Omit<PinyinPiece, 'end'>> => mapOf(syllablesBySpelling()));

function readingOf(spelling: string): Omit<PinyinPiece, 'end'> | undefined {
  const row = bySpelling().get(spelling);
  if (typeof row !== 'string') return row;
  const [customary, ...syllables] = row.split(' ');
  const reading = { syllables, customary: Number(customary) };
  bySpelling().set(spelling, reading);
  return reading;
}

/**
 * Every way to cut a word in normalised Uyghur Arabic script into Chinese syllables. Entry `i` lists the pieces that
 * start at offset `i` and lie on a path through the whole word. Empty if the word does not sound Chinese.
 */
export function readPinyin(word: string): PinyinPiece[][] {
  const lattice = Array.from({ length: word.length }, (): PinyinPiece[] => []);
  for (let start = word.length - 1; start >= 0; start--) {
    for (let end = Math.min(word.length, start + LONGEST_SPELLING); end > start; end--) {
      if (lattice[end]?.length === 0) continue;
      const reading = readingOf(word.slice(start, end));
      if (reading) lattice[start]!.push({ end, syllables: reading.syllables, customary: reading.customary });
    }
  }
  if (!lattice[0]?.length) return [];
  const reached = new Set([0]);
  return lattice.map((pieces, start) => {
    if (!reached.has(start)) return [];
    for (const piece of pieces) reached.add(piece.end);
    return pieces;
  });
}
