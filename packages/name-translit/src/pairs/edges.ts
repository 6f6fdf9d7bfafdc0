import { type Language, sourceOf } from '../types.js';
import { Surroundings, WEIGHT_STEP } from './context.js';
import type { UnitArc } from './inventory.js';
import type { Memory } from './memory.js';
import type { Arc } from './search.js';

/** A unit at one place in a name. */
export interface Edge extends Arc {
  readonly unit: UnitArc;
  /** The context model's score, which is part of the bonus. */
  readonly context: number;
  /** Set if the unit is a remembered name: whether it is whole words of the input, or part of one. */
  readonly recalled: 'words' | 'part' | undefined;
}

/** How much the context model counts in the search, beside the joint model. */
export const CONTEXT_SHARE = 0.5;
/** Units on no path within this many nats of the context model's best are not searched. */
const MARGIN = 6;
/** In the search, a remembered name scores as an unknown unit with this bonus. */
const RECALLED_BONUS = 5;

export function edgeOf(unit: UnitArc, context = 0, recalled?: Edge['recalled']): Edge {
  return { id: unit.id, length: unit.length, bonus: unit.bonus + CONTEXT_SHARE * context, unit, context, recalled };
}

/** The arcs that the context model finds worth searching, and for each offset its best score up to there. */
function promising(lattice: readonly (readonly UnitArc[])[], scores: readonly number[]): [Edge[][], number[]] {
  const forward: number[] = Array(lattice.length + 1).fill(-Infinity);
  const backward = forward.slice();
  forward[0] = backward[lattice.length] = 0;
  let edge = 0;
  for (let start = 0; start < lattice.length; start++) {
    for (const { length } of lattice[start]!) {
      forward[start + length] = Math.max(forward[start + length]!, forward[start]! + WEIGHT_STEP * scores[edge++]!);
    }
  }
  const least = forward[lattice.length]! - MARGIN;
  const edges = lattice.map((): Edge[] => []);
  for (let start = lattice.length - 1; start >= 0; start--) {
    const arcs = lattice[start]!;
    edge -= arcs.length;
    for (let i = 0; i < arcs.length; i++) {
      const score = WEIGHT_STEP * scores[edge + i]!;
      const onward = score + backward[start + arcs[i]!.length]!;
      backward[start] = Math.max(backward[start]!, onward);
      if (forward[start]! + onward >= least) edges[start]!.push(edgeOf(arcs[i]!, score));
    }
  }
  return [edges, forward];
}

const isBoundary = (name: string, offset: number): boolean => /^[ ·-]?$/.test(name[offset] ?? '');

/** The edges that start at each offset of a name: its promising units, and the remembered names inside it. */
export function edgesOf(
  name: string,
  to: Language,
  lattice: readonly (readonly UnitArc[])[],
  weights: Int8Array,
  memory: Memory,
): Edge[][] {
  const [edges, best] = promising(lattice, new Surroundings(name, to, weights.length).scores(lattice, weights));
  for (let start = 0; start < name.length; start++) {
    for (const source of memory.namesAt(name, start, to)) {
      if (source === name) continue;
      const end = start + source.length;
      const spelling = memory.spellings(source, to)![0]!;
      const [ug, zh] = sourceOf(to) === 'ug' ? [source, spelling] : [spelling, source];
      const unit = {
        ug,
        zh,
        id: 0,
        length: end - start,
        bonus: RECALLED_BONUS,
        invented: false,
        number: -1,
        keys: undefined,
      };
      const words = isBoundary(name, start - 1) && isBoundary(name, end);
      edges[start]!.push(edgeOf(unit, best[end]! - best[start]!, words ? 'words' : 'part'));
    }
  }
  return edges;
}
