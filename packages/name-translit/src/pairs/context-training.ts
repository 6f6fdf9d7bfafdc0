import { type Language, sourceOf } from '../types.js';
import { Surroundings, WEIGHT_STEP } from './context.js';
import type { Inventory, UnitArc } from './inventory.js';
import type { Unit } from './unit.js';

const EPOCHS = 3;
const RATE = 0.15;
/** AdaGrad's starting sum of squares, which keeps a feature seen once from getting a large weight. */
const CAUTION = 0.3;
const NEGLIGIBLE = 0.002;
/** The table has about this many weights for each pair, between these powers of two. */
const WEIGHTS_PER_PAIR = 20;
const BITS = { fewest: 12, most: 20 };
/** A prime that exceeds any number of pairs, by which to visit them out of order. */
const STRIDE = 15_485_863;

export interface WeightedUnits {
  readonly units: readonly Unit[];
  readonly weight: number;
}

/** Each arc's posterior probability, given the scores of all, by the forward-backward algorithm. */
function posteriors(lattice: readonly (readonly UnitArc[])[], scores: readonly number[]): number[] {
  const odds = scores.map((score) => Math.exp(score));
  const forward = new Float64Array(lattice.length + 1).fill(1, 0, 1);
  const backward = new Float64Array(lattice.length + 1).fill(1, -1);
  let edge = 0;
  lattice.forEach((arcs, start) => {
    for (const { length } of arcs) forward[start + length]! += forward[start]! * odds[edge++]!;
  });
  for (let start = lattice.length - 1; start >= 0; start--) {
    for (let i = lattice[start]!.length - 1; i >= 0; i--) {
      const onward = odds[--edge]! * backward[start + lattice[start]![i]!.length]!;
      backward[start]! += onward;
      odds[edge] = (forward[start]! * onward) / forward[lattice.length]!;
    }
  }
  return odds;
}

/** The arc that starts at each offset on the path of the units; nothing if the lattice lacks one of them. */
function pathOf(lattice: readonly (readonly UnitArc[])[], units: readonly Unit[], to: Language): UnitArc[] | undefined {
  const path: UnitArc[] = [];
  let start = 0;
  for (const unit of units.filter((each) => each[sourceOf(to)] !== '')) {
    const arc = lattice[start]!.find(({ ug, zh }) => ug === unit.ug && zh === unit.zh);
    if (!arc) return undefined;
    path[start] = arc;
    start += arc.length;
  }
  return path;
}

/**
 * Learns which units suit which places in a name: a semi-Markov conditional random field without transitions, whose
 * features are hashed into one table, by AdaGrad.
 */
export function trainContext(examples: readonly WeightedUnits[], inventory: Inventory, to: Language): Int8Array {
  const bits = Math.ceil(Math.log2(examples.length * WEIGHTS_PER_PAIR));
  const weights = new Float32Array(2 ** Math.min(BITS.most, Math.max(BITS.fewest, bits)));
  const squares = new Float32Array(weights.length).fill(CAUTION);
  for (let visit = 0; visit < EPOCHS * examples.length; visit++) {
    const { units, weight } = examples[(visit * STRIDE) % examples.length]!;
    const name = units.map((unit) => unit[sourceOf(to)]).join('');
    const lattice = inventory.lattice(name);
    const path = pathOf(lattice, units, to);
    if (!path) continue;
    const surroundings = new Surroundings(name, to, weights.length);
    const expected = posteriors(lattice, surroundings.scores(lattice, weights));
    let edge = 0;
    lattice.forEach((arcs, start) => {
      for (const arc of arcs) {
        const gradient = weight * (Number(arc === path[start]) - expected[edge++]!);
        if (!(Math.abs(gradient) > NEGLIGIBLE)) continue;
        for (const slot of surroundings.locate(arc, start)) {
          squares[slot]! += gradient * gradient;
          weights[slot]! += (RATE * gradient) / Math.sqrt(squares[slot]!);
        }
      }
    });
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
}
