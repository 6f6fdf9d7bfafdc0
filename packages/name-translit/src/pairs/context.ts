import { hash } from '../tables.js';
import type { Language } from '../types.js';
import type { UnitArc } from './inventory.js';
import { onsetAndRest, soundOf, type Unit } from './unit.js';

/** What a unit stands between. The near neighbour is a letter, or a character's sound; the wide one two letters, or a character. */
const [NOTHING, NEAR_BEFORE, WIDE_BEFORE, NEAR_AFTER, WIDE_AFTER, NEAR_BOTH, ENDING] = [0, 1, 2, 3, 4, 5, 6];

/** Each feature pairs one description of a unit with one kind of context. */
const TEMPLATES = [
  ['unit', NOTHING],
  ['unit', NEAR_BEFORE],
  ['unit', NEAR_AFTER],
  ['sound', NOTHING],
  ['sound', WIDE_BEFORE],
  ['sound', WIDE_AFTER],
  ['sound', NEAR_BOTH],
  ['letters', NEAR_BEFORE],
  ['letters', NEAR_AFTER],
  ['head', NEAR_BEFORE],
  ['head', ENDING],
  ['tail', NEAR_AFTER],
  ['tail', WIDE_AFTER],
  ['tail', ENDING],
] as const;
const CONTEXTS = TEMPLATES.map(([, context]) => context);

const combine = (a: number, b: number): number => Math.imul((a ^ (a >>> 15)) + b, 0x85ebca6b);

function keysOf({ ug, zh }: Unit): Int32Array {
  const [onset, rest] = onsetAndRest(ug);
  const { syllable, initial, final } = soundOf(zh);
  const descriptions = { unit: ug + zh, sound: ug + syllable, letters: ug, head: onset + initial, tail: rest + final };
  return Int32Array.from(TEMPLATES, ([description], i) => hash(`${i} ${descriptions[description]}`));
}

const soundHashes = new Map<string, readonly [number, number]>();

/** How a letter or a character starts and ends. */
function edgesOf(symbol: string, to: Language): readonly [start: number, end: number] {
  if (to === 'zh') return [symbol.charCodeAt(0), symbol.charCodeAt(0)];
  if (!soundHashes.has(symbol)) {
    const { initial, final } = soundOf(symbol);
    soundHashes.set(symbol, [hash(initial), hash(final)]);
  }
  return soundHashes.get(symbol)!;
}

/** Finds the weights that apply to a unit at a place in one name. */
export class Surroundings {
  /** The places in the table of weights for the last arc given to `locate`. */
  readonly slots: Int32Array = new Int32Array(TEMPLATES.length);
  private readonly nearBefore = [0];
  private readonly wideBefore = [0];
  private readonly nearAfter: number[] = [];
  private readonly wideAfter: number[] = [];
  private readonly contexts = new Int32Array(ENDING + 1);
  private readonly shift: number;

  /** @param size The length of the table, a power of two. */
  constructor(name: string, to: Language, size: number) {
    this.shift = Math.clz32(size) + 1;
    for (let i = 0; i < name.length; i++) {
      const [start, end] = edgesOf(name[i]!, to);
      const wide = (step: number): number =>
        combine(name.charCodeAt(i), to === 'zh' ? name.charCodeAt(i + step) || 0 : 0);
      this.nearAfter.push(combine(start, 1));
      this.wideAfter.push(wide(1));
      this.nearBefore.push(combine(end, 1));
      this.wideBefore.push(wide(-1));
    }
    this.nearAfter.push(0);
    this.wideAfter.push(0);
    this.contexts[ENDING] = this.nearBefore.at(-1)!;
  }

  locate(arc: UnitArc, start: number): Int32Array {
    const { contexts, slots, shift } = this;
    const end = start + arc.length;
    contexts[NEAR_BEFORE] = this.nearBefore[start]!;
    contexts[WIDE_BEFORE] = this.wideBefore[start]!;
    contexts[NEAR_AFTER] = this.nearAfter[end]!;
    contexts[WIDE_AFTER] = this.wideAfter[end]!;
    contexts[NEAR_BOTH] = combine(contexts[NEAR_BEFORE]!, contexts[NEAR_AFTER]!);
    arc.keys ??= keysOf(arc);
    const { keys } = arc;
    for (let i = 0; i < slots.length; i++)
      slots[i] = Math.imul(keys[i]! ^ contexts[CONTEXTS[i]!]!, 0x9e3779b1) >>> shift;
    return slots;
  }

  /** The sum of the weights that apply to each arc of a lattice, in order. */
  scores(lattice: readonly (readonly UnitArc[])[], weights: ArrayLike<number>): number[] {
    const scores: number[] = [];
    for (let start = 0; start < lattice.length; start++) {
      for (const arc of lattice[start]!) {
        const slots = this.locate(arc, start);
        let score = 0;
        for (let i = 0; i < slots.length; i++) score += weights[slots[i]!]!;
        scores.push(score);
      }
    }
    return scores;
  }
}

/** Nats for each step of a stored weight. */
export const WEIGHT_STEP: number = 1 / 32;
