import { type NgramModel, UNKNOWN } from '@ug/ngram-lm';
import { type Arc, bestPaths } from '../pairs/search.js';
import { type PinyinPiece, readPinyin } from '../pinyin/lattice.js';
import { hanziOf, isUsualReading, readingsOf } from '../pinyin/readings.js';
import { spellingsOf } from '../pinyin/spelling.js';
import { mix, product } from '../scores.js';
import type { Candidate } from '../types.js';

/** The log probability of a syllable's customary spelling, of its first variant, and of each other. */
const SPELLING = [Math.log(0.95), Math.log(0.03), Math.log(0.005)] as const;
/** The log probability that a character is read in a way that is not its usual one. */
export const OTHER_READING: number = Math.log(0.03);

const spellingScore = (rank: number): number => SPELLING[Math.min(rank, 2)]!;
const scored = new Map<string, Candidate[]>();

/** The Uyghur spellings of a syllable. Anything else is its own, doubtful, spelling. */
function scoredSpellings(syllable: string): Candidate[] {
  if (!scored.has(syllable)) {
    const spellings = spellingsOf(syllable).map((text, rank) => ({ text, score: spellingScore(rank) }));
    if (spellings.length === 0) return [{ text: syllable, score: spellingScore(2) }];
    const total = spellings.reduce((sum, { score }) => sum + Math.exp(score), 0);
    scored.set(syllable, mix([[spellings, -Math.log(Math.max(1, total))]]));
  }
  return scored.get(syllable)!;
}

/** The syllables that a piece of a word may spell, each with the log probability of being spelled so. */
export function syllablesOf(word: string, start: number, piece: PinyinPiece): Candidate[] {
  const spelling = word.slice(start, piece.end);
  return piece.syllables.map((syllable) => ({
    text: syllable,
    score: scoredSpellings(syllable).find(({ text }) => text === spelling)!.score,
  }));
}

/** Uyghur spellings of characters as one word, given the reading that each is expected to have. */
export function spellCharacters(
  characters: readonly string[],
  expected: readonly string[],
  limit: number,
): Candidate[] {
  const choices = characters.map((character, i) => {
    const others = readingsOf(character).filter((reading) => reading !== expected[i]);
    const usual = scoredSpellings(expected[i]!);
    if (others.length === 0) return usual;
    return mix([
      [usual, Math.log1p(-others.length * Math.exp(OTHER_READING))],
      ...others.map((reading) => [scoredSpellings(reading), OTHER_READING] as const),
    ]);
  });
  return product(choices, '', limit);
}

interface CharacterArc extends Arc {
  readonly character: string;
}

const BEAM = 12;
const MOST_HOMOPHONES = 40;

/** Recovers characters from their Uyghur spelling with an n-gram model of characters. */
export class CharacterDecoder {
  private readonly homophones = new Map<string, Omit<CharacterArc, 'length'>[]>();

  /** @param model It is not called for words that do not sound Chinese. */
  constructor(readonly model: () => NgramModel) {}

  /** Character strings that the words may spell, each with its joint log probability, likeliest first. */
  decode(words: readonly string[]): Candidate[] {
    const lattices = words.map(readPinyin);
    if (lattices.some((lattice) => lattice.length === 0)) return [];
    const lattice = lattices.flatMap((pieces, i) => pieces.map((each, start) => this.arcs(words[i]!, start, each)));
    const found = bestPaths(this.model(), lattice, [], BEAM).map(({ arcs, score }) => ({
      text: arcs.map((arc) => arc.character).join(''),
      score,
    }));
    return mix([[found, 0]]);
  }

  private arcs(word: string, start: number, pieces: readonly PinyinPiece[]): CharacterArc[] {
    const arcs: CharacterArc[] = [];
    for (const piece of pieces) {
      for (const { text, score } of syllablesOf(word, start, piece)) {
        for (const { character, id, bonus } of this.homophonesOf(text)) {
          arcs.push({ character, id, length: piece.end - start, bonus: bonus + score });
        }
      }
    }
    return arcs;
  }

  private homophonesOf(syllable: string): Omit<CharacterArc, 'length'>[] {
    if (!this.homophones.has(syllable)) {
      const known = hanziOf(syllable)
        .map((character) => ({ character, id: this.model().id(character) }))
        .filter(({ id }, rank) => id !== UNKNOWN || rank === 0)
        .slice(0, MOST_HOMOPHONES)
        .map((each) => ({ ...each, bonus: isUsualReading(each.character, syllable) ? 0 : OTHER_READING }));
      this.homophones.set(syllable, known);
    }
    return this.homophones.get(syllable)!;
  }
}
