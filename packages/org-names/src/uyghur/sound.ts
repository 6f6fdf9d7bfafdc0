import { hanziOf, isUsualReading, type PinyinPiece, readPinyin } from '@ug/name-translit/pinyin';
import { type State, UNKNOWN } from '@ug/ngram-lm';
import { cached } from '../cached';
import { Beam } from '../grammar/beam';
import { Piece } from '../grammar/piece';
import { characterModel, characterReader } from '../lexicon/models';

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
  state: State;
  /** The id of its last character. */
  last: number;
  cost: number;
}

interface Homophone {
  character: string;
  id: number;
  cost: number;
  /** With no history. */
  logProb: number;
}

const homophonesOf = /* @__PURE__ */ cached((syllable): Homophone[] => {
  const model = characterModel('sounds');
  return hanziOf(syllable)
    .slice(0, HOMOPHONES)
    .map((character) => ({
      character,
      id: model.id(character),
      cost: isUsualReading(character, syllable) ? 0 : RARE_READING_COST,
      logProb: model.logProb(model.empty, character),
    }));
});

const followers = new Map<number, Set<number>>();

/** The characters that the model has seen after one. Any other is as likely as with no history, but for a factor. */
function followersOf(id: number): ReadonlySet<number> {
  return followers.getOrInsertComputed(id, () => {
    const { firstChildren, tokens } = characterModel('sounds').trie;
    const ids = new Set<number>();
    for (let node = firstChildren.get(id + 1); node < firstChildren.get(id + 2); node++) ids.add(tokens.get(node));
    return ids;
  });
}

/** Offers `rivals` the guess with each character for one more syllable, which may be the word's `last`. */
function extend(guess: Guess, { syllables, customary }: PinyinPiece, rivals: Beam<Guess>, last: boolean): void {
  const reader = characterReader('sounds');
  const seen = guess.zh === '' ? undefined : followersOf(guess.last);
  const backoff = reader.step(guess.state, UNKNOWN) - reader.step(reader.model.empty, UNKNOWN);
  for (let rank = 0; rank < syllables.length; rank++) {
    const base = guess.cost + (rank < customary ? 0 : VARIANT_SPELLING_COST);
    if (base >= rivals.bar) return;
    for (const { character, id, cost: own, logProb } of homophonesOf(syllables[rank]!)) {
      if (base + own - MODEL_WEIGHT * (backoff + logProb) >= rivals.bar && seen?.has(id) === false) continue;
      let cost = base + own - MODEL_WEIGHT * reader.step(guess.state, id);
      const { state } = reader;
      if (last && cost < rivals.bar) cost -= MODEL_WEIGHT * reader.end(state);
      if (cost < rivals.bar) rivals.add({ zh: guess.zh + character, state, last: id, cost });
    }
  }
}

/** The likeliest Chinese characters behind a word that spells their sounds; none if it does not sound Chinese. */
export function soundPieces(word: string): Piece[] {
  const lattice = readPinyin(word);
  if (lattice.length === 0) return [];
  const beams = Array.from({ length: word.length + 1 }, () => new Beam<Guess>(BEAM, MARGIN));
  beams[0]!.add({ zh: '', state: characterModel('sounds').start, last: UNKNOWN, cost: BASE_COST });
  for (const [start, spans] of lattice.entries()) {
    for (const guess of beams[start]!.items) {
      for (const span of spans) extend(guess, span, beams[span.end]!, span.end === word.length);
    }
  }
  return beams[word.length]!.items.map(({ zh, cost }) => new Piece(zh, word, 'sound', cost));
}
