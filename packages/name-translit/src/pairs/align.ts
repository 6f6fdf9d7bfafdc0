import type { NamePair } from '../types.js';
import { onsetAndRest, soundOf, type Unit } from './unit.js';

const ITERATIONS = 8;
/** Long enough for a generic word such as ناھىيىسى, which one character translates. */
const LONGEST_CHUNK = 9;
/** The chance, before any learning, that a character stands for 0, 1, 2… letters. */
const LENGTH_PRIOR = [0.02, 0.25, 0.4, 0.25, 0.06, 0.01, 0.004, 0.003, 0.002, 0.001];
const LETTER = 1 / 20;
/** The chance that a separator, or a whole word, has no counterpart in the Chinese. */
const SILENT_SEPARATOR = 0.3;
const SILENT_WORD = 0.02;
/** How many observations the coarser estimate is worth at each level of smoothing. */
const STRENGTH = 5;

/** One way to extend an alignment. Points number the pairs of a character offset and a letter offset. */
interface Edge {
  readonly from: number;
  readonly to: number;
  readonly unit: Unit;
  /** Counters of outcome and condition for: letters given syllable, onset given initial, the rest given final. */
  readonly counters: readonly number[];
  readonly priors: readonly number[];
  probability: number;
  posterior: number;
}

/** A pair's units, and the log of how much likelier its letters are given its characters than by chance. */
export interface Alignment {
  readonly units: Unit[];
  readonly evidence: number;
}

function edgesOf({ ug, zh }: NamePair, counter: (key: string) => number): Edge[] {
  const characters = [...zh];
  const width = ug.length + 1;
  const silent = [...ug.matchAll(/[ -]|(?<=[ -])(?=([^ -]+))|^(?=([^ -]+ ))/g)];
  const edges: Edge[] = [];
  for (let row = 0; row <= characters.length; row++) {
    const character = characters[row];
    const { syllable, initial, final } = soundOf(character ?? '');
    for (let start = 0; start <= ug.length; start++) {
      const from = row * width + start;
      const match = silent.find(({ index }) => index === start);
      if (match) {
        const letters = match[1] ?? match[2] ?? match[0];
        const probability = match[0] ? SILENT_SEPARATOR : SILENT_WORD * LETTER ** letters.length;
        const unit = { ug: letters, zh: '' };
        edges.push({ from, to: from + letters.length, unit, counters: [], priors: [], probability, posterior: 0 });
      }
      if (character === undefined) continue;
      for (let length = 0; length <= Math.min(LONGEST_CHUNK, ug.length - start); length++) {
        const letters = ug.slice(start, start + length);
        if (/[ -]/.test(letters) && (length > 1 || /\p{L}/u.test(character))) break;
        const [onset, rest] = onsetAndRest(letters);
        const keys = [`s${syllable}:${letters}`, `s${syllable}`, `i${initial}:${onset}`, `i${initial}`];
        const counters = [...keys, `f${final}:${rest}`, `f${final}`].map(counter);
        const priors = [onset ? LETTER : 0.1, LENGTH_PRIOR[length]! * LETTER ** rest.length];
        const unit = { ug: letters, zh: character };
        edges.push({ from, to: from + width + length, unit, counters, priors, probability: 0, posterior: 0 });
      }
    }
  }
  return edges;
}

function addCounts(edges: readonly Edge[], counts: Float64Array, sign: number): void {
  for (const { counters, posterior } of edges) {
    if (posterior > 1e-6) for (const counter of counters) counts[counter]! += sign * posterior;
  }
}

/** Sets each edge's probability from the counts, and its posterior by the forward-backward algorithm. */
function expect(edges: readonly Edge[], points: number, counts: Float64Array): number {
  const smoothed = (counters: readonly number[], at: number, prior: number): number =>
    (Math.max(0, counts[counters[at]!]!) + STRENGTH * prior) / (counts[counters[at + 1]!]! + STRENGTH);
  const forward = new Float64Array(points).fill(1, 0, 1);
  const backward = new Float64Array(points).fill(1, -1);
  for (const edge of edges) {
    const { counters, priors } = edge;
    if (counters.length > 0) {
      edge.probability = smoothed(counters, 0, smoothed(counters, 2, priors[0]!) * smoothed(counters, 4, priors[1]!));
    }
    forward[edge.to]! += forward[edge.from]! * edge.probability;
  }
  const total = forward[points - 1]!;
  for (let i = edges.length - 1; i >= 0; i--) {
    const edge = edges[i]!;
    const onward = edge.probability * backward[edge.to]!;
    backward[edge.from]! += onward;
    edge.posterior = total > 0 ? (forward[edge.from]! * onward) / total : 0;
  }
  return total;
}

/** The likeliest path. Neighbours that are empty on the same side become one unit. */
function bestUnits(edges: readonly Edge[], points: number): Unit[] {
  const best = new Float64Array(points).fill(1, 0, 1);
  const last: Edge[] = [];
  for (const edge of edges) {
    const probability = best[edge.from]! * edge.probability;
    if (probability > best[edge.to]!) [best[edge.to], last[edge.to]] = [probability, edge];
  }
  const units: Unit[] = [];
  for (let edge = last[points - 1]; edge; edge = last[edge.from]) {
    const { ug, zh } = edge.unit;
    const next = units[0];
    if (next && (ug + next.ug === '' || zh + next.zh === '')) units[0] = { ug: ug + next.ug, zh: zh + next.zh };
    else units.unshift(edge.unit);
  }
  return units;
}

/**
 * Cuts each pair into units by incremental expectation maximisation. A pair is aligned with the counts of all the
 * others, so it cannot vouch for itself, and characters that sound alike share their counts.
 */
export function align(pairs: readonly NamePair[]): Alignment[] {
  const ids = new Map<string, number>();
  const counter = (key: string): number => ids.get(key) ?? ids.set(key, ids.size).size - 1;
  const lattices = pairs.map((pair) => ({
    edges: edgesOf(pair, counter),
    points: ([...pair.zh].length + 1) * (pair.ug.length + 1),
    total: 0,
  }));
  const counts = new Float64Array(ids.size);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    // The first pass uses the priors alone, so that early pairs do not lead the later ones astray.
    const seen = iteration === 0 ? counts.slice() : counts;
    for (const lattice of lattices) {
      addCounts(lattice.edges, counts, -1);
      lattice.total = expect(lattice.edges, lattice.points, seen);
      addCounts(lattice.edges, counts, 1);
    }
  }
  return lattices.map(({ edges, points, total }, i) => ({
    units: bestUnits(edges, points),
    evidence: Math.log(total) - pairs[i]!.ug.length * Math.log(LETTER),
  }));
}
