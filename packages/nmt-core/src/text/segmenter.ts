import type { Codec } from '@ug/hanzi-decompose/codec';
import { syllabify } from '@ug/uyghur-syllabify';
import { mergeCharacters, type Skip } from './bpe';

/** Coarsest first. */
export const UNITS = ['word', 'bpe', 'syllable', 'tagged', 'character', 'codec'] as const;

/** A granularity of text. A piece keeps the space before it, so pieces join back to the text. */
export type Unit = (typeof UNITS)[number];

/** What the segmenters know of a language. */
export interface Writing {
  /** BCP 47 tag. */
  language: string;
  /** No spaces part its words, as in Chinese, Japanese and Thai. */
  unspaced?: boolean | undefined;
  /** The pieces that `bpe` may form, in order of preference. */
  merges?: string[] | undefined;
}

export type Segmenter = (text: string, skip?: Skip) => string[];

const WORD = / ?(?:[\p{L}\p{M}]+|.)/gsu;
/** Bounded, because merging and dictionary look-up take time that grows with the square of the length. */
const SHORT_RUN = / ?(?:[\p{L}\p{M}]{1,100}|.)/gsu;
/** No other piece has a letter after an underscore, so text cannot forge a tag. */
const TAG = /(?<=.)_[BME]$/su;

export const runsOf = (text: string): string[] => text.match(SHORT_RUN) ?? [];

/** The text of a piece from any unit but `codec`. */
export const untagged = (piece: string): string => piece.replace(TAG, '');

/** Splits what follows a word's space, and leaves the space on the first piece. */
function afterSpace(word: string, split: (text: string) => string[]): string[] {
  if (word.length < 2 || !word.startsWith(' ')) return split(word);
  const [first = '', ...rest] = split(word.slice(1));
  return [` ${first}`, ...rest];
}

function wordSegmenter({ unspaced, language }: Writing): Segmenter {
  if (!unspaced) return (text) => text.match(WORD) ?? [];
  const dictionary = new Intl.Segmenter(language, { granularity: 'word' });
  const split = (run: string): string[] => Array.from(dictionary.segment(run), ({ segment }) => segment);
  return (text) => runsOf(text).flatMap((run) => afterSpace(run, split));
}

/** Marks each character as the beginning, middle or end of its word. A word of one character has no mark. */
function tagged(word: string): string[] {
  const characters = [...word];
  if (characters.length === 1) return characters;
  return characters.map((character, i) => `${character}_${i === 0 ? 'B' : i < characters.length - 1 ? 'M' : 'E'}`);
}

export function createSegmenter(unit: Unit, writing: Writing, codec?: Codec): Segmenter {
  switch (unit) {
    case 'word':
      return wordSegmenter(writing);
    case 'bpe': {
      const ranks = new Map(writing.merges?.map((piece, rank) => [piece, rank]));
      return (text, skip) => runsOf(text).flatMap((run) => mergeCharacters(run, ranks, skip));
    }
    case 'syllable':
    case 'tagged': {
      const words = wordSegmenter(writing);
      return (text) => words(text).flatMap((word) => afterSpace(word, unit === 'tagged' ? tagged : syllabify));
    }
    case 'character':
      return (text) => [...text];
    case 'codec':
      return (text) => codec!.encode(text);
  }
}
