import { add } from '../collections';
import type { Codec } from './codec';

export interface VocabularySize {
  /** Distinct tokens. */
  readonly types: number;
  /** Distinct tokens that occur at least the codec's `minCount` times. */
  readonly frequentTypes: number;
  /** The length of the corpus. */
  readonly tokens: number;
}

export interface VocabularyReport {
  readonly before: VocabularySize;
  readonly after: VocabularySize;
}

export function countCharacters(lines: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) for (const character of line) add(counts, character);
  return counts;
}

/** The vocabulary of a corpus as characters and as the codec's tokens. Reads the corpus once. */
export function measureVocabulary(codec: Codec, lines: Iterable<string>): VocabularyReport {
  const before = countCharacters(lines);
  const after = new Map<string, number>();
  for (const [character, count] of before) for (const token of codec.encode(character)) add(after, token, count);
  const size = (counts: readonly number[]): VocabularySize => ({
    types: counts.length,
    frequentTypes: counts.filter((count) => count >= codec.minCount).length,
    tokens: counts.reduce((sum, count) => sum + count, 0),
  });
  return { before: size([...before.values()]), after: size([...after.values()]) };
}
