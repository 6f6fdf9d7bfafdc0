import { hanziOf, readingsOf, readPinyin } from '@ug/name-translit/pinyin';
import { fixedPiece, type Piece } from '../types';
import { characterModels } from './models';

const BEAM = 8;
/** Characters tried for each syllable. */
const HOMOPHONES = 24;
const BASE_COST = 5;
const MODEL_WEIGHT = 0.6;
const VARIANT_SPELLING_COST = 3;
const RARE_READING_COST = 2.5;

interface Guess {
  zh: string;
  state: number;
  cost: number;
}

const best = (guesses: Guess[]): Guess[] => guesses.sort((a, b) => a.cost - b.cost).slice(0, BEAM);

/** The likeliest Chinese characters behind a word that spells their sounds; none if it does not sound Chinese. */
export function soundPieces(word: string): Piece[] {
  const lattice = readPinyin(word);
  if (lattice.length === 0) return [];
  const model = characterModels().sounds;
  const guesses: Guess[][] = Array.from({ length: word.length + 1 }, () => []);
  guesses[0]!.push({ zh: '', state: model.start, cost: BASE_COST });
  const step = { logProb: 0, state: 0 };
  for (const [start, spans] of lattice.entries()) {
    const before = best(guesses[start]!);
    for (const { end, syllables, customary } of spans) {
      for (const [rank, syllable] of syllables.entries()) {
        for (const character of hanziOf(syllable).slice(0, HOMOPHONES)) {
          const id = model.id(character);
          const penalty =
            (rank < customary ? 0 : VARIANT_SPELLING_COST) +
            (readingsOf(character)[0] === syllable ? 0 : RARE_READING_COST);
          for (const guess of before) {
            const { logProb, state } = model.advance(guess.state, id, step);
            const ending = end === word.length ? model.end(state) : 0;
            guesses[end]!.push({
              zh: guess.zh + character,
              state,
              cost: guess.cost + penalty - MODEL_WEIGHT * (logProb + ending),
            });
          }
        }
      }
    }
  }
  return best(guesses[word.length]!).map(({ zh, cost }) => fixedPiece(zh, word, 'sound', cost));
}
