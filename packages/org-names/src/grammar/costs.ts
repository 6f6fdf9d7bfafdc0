// What pieces cost wherever they stand, on the scale of negative log probabilities.
import type { TermClass } from '../types';

/** What a piece of the lexicon costs. Fewer, longer pieces win. */
export function termCost(termClass: TermClass, zh: string): number {
  switch (termClass) {
    // Hundreds of counties and brands are also common words (资源, 和平); a level after them tips the balance.
    case 'county':
      return 7.5;
    case 'brand':
    case 'person':
      return 6.6;
    case 'place':
      return 6.3;
    case 'modifier':
      return zh.length === 1 ? 7 : 6.1;
    case 'field':
    case 'action':
      return zh.length === 1 ? 7.5 : 6;
    case 'level':
    case 'township':
    case 'locality':
    case 'party':
    case 'numbered':
    case 'counter':
    case 'and':
    case 'attached':
      return 4;
    // Ordinals in words give way to figures.
    case 'ordinal':
      return 8;
    default:
      return 6;
  }
}

/** For the Uyghur alternative at `rank`, from 0. */
export const alternativeCost = (rank: number): number => (rank === 0 ? 0 : 1 + 0.4 * rank);
/** For each Chinese alternative but the first, on the way into Chinese. Proper names are wanted in full. */
export function abbreviationCost(termClass: TermClass, full: string, zh: string): number {
  const proper = termClass === 'body' || termClass === 'place' || termClass === 'brand';
  return 3.5 + (proper ? 3 * Math.max(0, full.length - zh.length) : 0);
}
/** For an `area` on the way into Chinese, so that it costs what a place and its level do. */
export const AREA_COST = 3;
/** For each Chinese character of a glossary entry: enough to break up any term that contains it. */
export const GLOSSARY_GAIN = 8;
export const UNUSUAL_POSSESSIVE_COST = 1.3;
export const LITERAL_COST = 6;
export const UNKNOWN_COST = 30;
/** For spelling this many Chinese characters as one word by their sound. */
export const SOUND_COSTS: readonly number[] = [Infinity, 10, 10, 14.8, 21.5];
/** For a word by sound that swallows a known place at its start or a level at its end. */
export const SWALLOWING_COST = 4;

/** For a guessed word that takes in the level after a known place, or a transcription that begins with a place. */
export const BOUNDARY_COST = 8;
