import { syllabify } from '@ug/uyghur-syllabify';

export const UNITS = ['word', 'syllable', 'character'] as const;

/** A granularity of text. A piece keeps the space before it, so pieces join back to the text. */
export type Unit = (typeof UNITS)[number];

const WORD = / ?(?:[\p{L}\p{M}]+|.)/gsu;

function syllables(word: string): string[] {
  if (word.length < 2 || !word.startsWith(' ')) return syllabify(word);
  const [first = '', ...rest] = syllabify(word.slice(1));
  return [` ${first}`, ...rest];
}

const words = (text: string): string[] => text.match(WORD) ?? [];

export const segmenters: Readonly<Record<Unit, (text: string) => string[]>> = {
  word: words,
  syllable: (text) => words(text).flatMap(syllables),
  character: (text) => [...text],
};
