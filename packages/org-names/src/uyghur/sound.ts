import { hanziOf, readingsOf, readPinyin } from '@ug/name-translit/pinyin';
import { characterModel } from '../lexicon/models';
import { fixedPiece, type Piece } from '../types';

const BEAM = 8;
/** Characters tried for each syllable. */
const HOMOPHONES = 24;
const BASE_COST = 5;
const MODEL_WEIGHT = 0.6;
const VARIANT_SPELLING_COST = 3;
const RARE_READING_COST = 2.5;
/** How far behind the best guess at a position another may be. */
const MARGIN = 5;

interface Guess {
  zh: string;
  state: number;
  cost: number;
}

interface Homophone {
  character: string;
  id: number;
  cost: number;
}

const homophones = new Map<string, Homophone[]>();

function homophonesOf(syllable: string): Homophone[] {
  let list = homophones.get(syllable);
  if (list) return list;
  list = hanziOf(syllable)
    .slice(0, HOMOPHONES)
    .map((character) => ({
      character,
      id: characterModel('sounds').id(character),
      cost: readingsOf(character)[0] === syllable ? 0 : RARE_READING_COST,
    }));
  homophones.set(syllable, list);
  return list;
}

/** The cost that a guess must stay under to join `rivals`, which are sorted. */
const barOf = (rivals: readonly Guess[]): number =>
  Math.min(rivals[BEAM - 1]?.cost ?? Infinity, (rivals[0]?.cost ?? Infinity) + MARGIN);

/** The likeliest Chinese characters behind a word that spells their sounds; none if it does not sound Chinese. */
export function soundPieces(word: string): Piece[] {
  const lattice = readPinyin(word);
  if (lattice.length === 0) return [];
  const model = characterModel('sounds');
  const guesses: Guess[][] = Array.from({ length: word.length + 1 }, () => []);
  guesses[0]!.push({ zh: '', state: model.start, cost: BASE_COST });
  const step = { logProb: 0, state: 0 };
  for (const [start, spans] of lattice.entries()) {
    for (const guess of guesses[start]!) {
      for (const { end, syllables, customary } of spans) {
        const rivals = guesses[end]!;
        for (const [rank, syllable] of syllables.entries()) {
          for (const homophone of homophonesOf(syllable)) {
            let cost = guess.cost + homophone.cost + (rank < customary ? 0 : VARIANT_SPELLING_COST);
            if (cost >= barOf(rivals)) continue;
            const { logProb, state } = model.advance(guess.state, homophone.id, step);
            cost -= MODEL_WEIGHT * logProb;
            if (end === word.length && cost < barOf(rivals)) cost -= MODEL_WEIGHT * model.end(state);
            if (cost >= barOf(rivals)) continue;
            const place = rivals.findLastIndex((rival) => rival.cost <= cost) + 1;
            rivals.splice(place, 0, { zh: guess.zh + homophone.character, state, cost });
            if (rivals.length > BEAM) rivals.pop();
          }
        }
      }
    }
  }
  return guesses[word.length]!.map(({ zh, cost }) => fixedPiece(zh, word, 'sound', cost));
}
