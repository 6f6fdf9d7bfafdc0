import { append, lazy } from '../tables.js';
import { pinyinSyllables } from './readings.js';
import { spellingsOf } from './spelling.js';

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

const syllablesBySpelling = lazy(() => {
  const customary = new Map<string, string[]>();
  const all = new Map<string, string[]>();
  const spelled = pinyinSyllables().map((syllable) => ({ syllable, spellings: spellingsOf(syllable) }));
  for (const { syllable, spellings } of spelled.filter((each) => each.spellings.length > 0)) {
    append(customary, spellings[0]!, syllable);
    append(all, spellings[0]!, syllable);
  }
  for (const { syllable, spellings } of spelled) {
    for (const spelling of spellings.slice(1)) append(all, spelling, syllable);
  }
  return { customary, all };
});

/**
 * Every way to cut a word in normalised Uyghur Arabic script into Chinese syllables. Entry `i` lists the pieces that
 * start at offset `i` and lie on a path through the whole word. Empty if the word does not sound Chinese.
 */
export function readPinyin(word: string): PinyinPiece[][] {
  const { customary, all } = syllablesBySpelling();
  const lattice = Array.from({ length: word.length }, (): PinyinPiece[] => []);
  for (let start = word.length - 1; start >= 0; start--) {
    for (let end = Math.min(word.length, start + LONGEST_SPELLING); end > start; end--) {
      if (lattice[end]?.length === 0) continue;
      const spelling = word.slice(start, end);
      const syllables = all.get(spelling);
      if (syllables) lattice[start]!.push({ end, syllables, customary: customary.get(spelling)?.length ?? 0 });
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
