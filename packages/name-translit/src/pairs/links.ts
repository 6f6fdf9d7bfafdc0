import { onsetAndRest, soundOf } from './unit.js';

/** The chance, before any learning, that a character stands for 0, 1, 2… letters. */
const LENGTH_PRIOR = [0.02, 0.25, 0.4, 0.25, 0.06, 0.01, 0.004, 0.003, 0.002, 0.001];
const NO_ONSET = 0.1;
/** How many observations the coarser estimate is worth at each level of smoothing. */
const STRENGTH = 5;

/** What was seen of a syllable, an initial or a final: in all, and with each of its spellings. */
interface Condition {
  total: number;
  /** The counter of each spelling, by the spelling's id. */
  readonly counters: Map<number, number>;
}

interface Sound {
  readonly syllable: Condition;
  readonly initial: Condition;
  readonly final: Condition;
}

/** Some letters: their ids as a whole and in halves, and each half's prior probability. */
interface Chunk {
  readonly length: number;
  readonly whole: number;
  readonly onset: number;
  readonly rest: number;
  readonly onsetPrior: number;
  readonly restPrior: number;
}

/** The number of a pairing of a sound with a chunk. */
export type Link = number;

function interned<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/**
 * The alignment model: the probability of letters given a pinyin syllable. It backs off to that of their onset given
 * the initial times that of the rest given the final.
 */
export class Links {
  private readonly ids = new Map<string, number>();
  private readonly chunksByText = new Map<string, Chunk>();
  private readonly soundsBySyllable = new Map<string, Sound>();
  private readonly conditions = new Map<string, Condition>();
  /** By link. */
  private readonly sounds: Sound[] = [];
  private readonly chunks: Chunk[] = [];
  private readonly onsets: number[] = [];
  private readonly rests: number[] = [];
  private readonly counts: number[] = [];
  /** By counter of a half. */
  private readonly halfCounts: number[] = [];

  /** @param letter The probability of a letter by chance. */
  constructor(private readonly letter: number) {}

  chunk(letters: string): Chunk {
    return interned(this.chunksByText, letters, () => {
      const id = (text: string): number => interned(this.ids, text, () => this.ids.size);
      const [onset, rest] = onsetAndRest(letters);
      return {
        length: letters.length,
        whole: id(letters),
        onset: id(onset),
        rest: id(rest),
        onsetPrior: onset ? this.letter : NO_ONSET,
        restPrior: LENGTH_PRIOR[letters.length]! * this.letter ** rest.length,
      };
    });
  }

  sound(character: string): Sound {
    const { syllable, initial, final } = soundOf(character);
    const condition = (key: string): Condition =>
      interned(this.conditions, key, () => ({ total: 0, counters: new Map() }));
    return interned(this.soundsBySyllable, syllable, () => ({
      syllable: condition(`=${syllable}`),
      initial: condition(`<${initial}`),
      final: condition(`>${final}`),
    }));
  }

  link(sound: Sound, chunk: Chunk): Link {
    return interned(sound.syllable.counters, chunk.whole, () => {
      const newHalf = (): number => this.halfCounts.push(0) - 1;
      this.sounds.push(sound);
      this.chunks.push(chunk);
      this.onsets.push(interned(sound.initial.counters, chunk.onset, newHalf));
      this.rests.push(interned(sound.final.counters, chunk.rest, newHalf));
      return this.counts.push(0) - 1;
    });
  }

  count(link: Link, amount: number): void {
    const { syllable, initial, final } = this.sounds[link]!;
    syllable.total += amount;
    initial.total += amount;
    final.total += amount;
    this.counts[link]! += amount;
    this.halfCounts[this.onsets[link]!]! += amount;
    this.halfCounts[this.rests[link]!]! += amount;
  }

  probability(link: Link): number {
    const { syllable, initial, final } = this.sounds[link]!;
    const { onsetPrior, restPrior } = this.chunks[link]!;
    const onset = smoothed(this.halfCounts[this.onsets[link]!]!, initial, onsetPrior);
    const rest = smoothed(this.halfCounts[this.rests[link]!]!, final, restPrior);
    return smoothed(this.counts[link]!, syllable, onset * rest);
  }
}

/** Taking counts back can leave a rounding error below zero. */
function smoothed(count: number, { total }: Condition, prior: number): number {
  return (Math.max(0, count) + STRENGTH * prior) / (total + STRENGTH);
}
