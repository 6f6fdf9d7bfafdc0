import type { NamePair } from '../types.js';
import { type Link, Links } from './links.js';
import type { Unit } from './unit.js';

const ITERATIONS = 8;
/** The most letters that a character stands for, unless it translates a whole word such as ناھىيىسى. */
const LONGEST_CHUNK = 5;
const LONGEST_WORD = 9;
/** After this many passes, edges that are less likely than `NEGLIGIBLE` are dropped. */
const FULL_PASSES = 3;
const NEGLIGIBLE = 1e-7;
const LETTER = 1 / 20;
/** The chance that a separator, or a whole word, has no counterpart in the Chinese. */
const SILENT_SEPARATOR = 0.3;
const SILENT_WORD = 0.02;
/** In place of a link, for letters that no character writes. */
const SILENT: Link = -1;

/** A pair's units, and the log of how much likelier its letters are given its characters than by chance. */
export interface Alignment {
  readonly units: Unit[];
  readonly evidence: number;
}

/** The ways to cut one pair. Points number the pairs of a character offset and a letter offset. */
class Lattice {
  /** The probability of the letters given the characters, summed over all paths. */
  private total = 0;
  private readonly characters: string[];
  private readonly width: number;
  private readonly points: number;
  /** For each edge, in order of its start: that point, its end, and its link or `SILENT`. */
  private edges: Int32Array;
  private posteriors: Float32Array;

  constructor(
    private readonly pair: NamePair,
    private readonly links: Links,
  ) {
    this.characters = [...pair.zh];
    this.width = pair.ug.length + 1;
    this.points = (this.characters.length + 1) * this.width;
    this.edges = Int32Array.from(this.allEdges());
    this.posteriors = new Float32Array(this.edges.length / 3);
  }

  /** Adds the pair's expected counts to the model's, or with a sign of −1 takes them back. */
  count(sign: number): void {
    this.posteriors.forEach((posterior, edge) => {
      const link = this.edges[3 * edge + 2]!;
      if (posterior > NEGLIGIBLE && link !== SILENT) this.links.count(link, sign * posterior);
    });
  }

  /** Sets each edge's posterior by the forward-backward algorithm. */
  expect(): void {
    const { edges, posteriors } = this;
    const probabilities = this.probabilities();
    const forward = new Float64Array(this.points).fill(1, 0, 1);
    const backward = new Float64Array(this.points).fill(1, -1);
    for (let edge = 0; edge < posteriors.length; edge++) {
      forward[edges[3 * edge + 1]!]! += forward[edges[3 * edge]!]! * probabilities[edge]!;
    }
    this.total = forward[this.points - 1]!;
    for (let edge = posteriors.length - 1; edge >= 0; edge--) {
      const onward = probabilities[edge]! * backward[edges[3 * edge + 1]!]!;
      backward[edges[3 * edge]!]! += onward;
      posteriors[edge] = this.total > 0 ? (forward[edges[3 * edge]!]! * onward) / this.total : 0;
    }
  }

  prune(): void {
    const { posteriors } = this;
    this.edges = this.edges.filter((_, i) => posteriors[Math.floor(i / 3)]! > NEGLIGIBLE);
    this.posteriors = posteriors.filter((posterior) => posterior > NEGLIGIBLE);
  }

  /** The likeliest path. Neighbours that are empty on the same side become one unit. */
  best(): Alignment {
    const { edges, width } = this;
    const best = new Float64Array(this.points).fill(1, 0, 1);
    const before = new Int32Array(this.points).fill(-1);
    this.probabilities().forEach((probability, edge) => {
      const [from, to] = [edges[3 * edge]!, edges[3 * edge + 1]!];
      if (best[from]! * probability > best[to]!) [best[to], before[to]] = [best[from]! * probability, from];
    });
    const units: Unit[] = [];
    for (let to = this.points - 1; before[to]! >= 0; to = before[to]!) {
      const from = before[to]!;
      const ug = this.pair.ug.slice(from % width, to % width);
      const zh = this.characters.slice(Math.floor(from / width), Math.floor(to / width)).join('');
      const next = units[0];
      if (next && (ug + next.ug === '' || zh + next.zh === '')) units[0] = { ug: ug + next.ug, zh: zh + next.zh };
      else units.unshift({ ug, zh });
    }
    return { units, evidence: Math.log(this.total) - this.pair.ug.length * Math.log(LETTER) };
  }

  private probabilities(): Float64Array {
    const { edges, width } = this;
    const probabilities = new Float64Array(this.posteriors.length);
    for (let edge = 0; edge < probabilities.length; edge++) {
      const from = edges[3 * edge]!;
      const link = edges[3 * edge + 2]!;
      if (link !== SILENT) probabilities[edge] = this.links.probability(link);
      else if (' -'.includes(this.pair.ug[from % width]!)) probabilities[edge] = SILENT_SEPARATOR;
      else probabilities[edge] = SILENT_WORD * LETTER ** (edges[3 * edge + 1]! - from);
    }
    return probabilities;
  }

  private allEdges(): number[] {
    const { characters, width, links } = this;
    const { ug } = this.pair;
    const pieces = new Map(Array.from(ug.matchAll(/[ -]|[^ -]+/g), (match) => [match.index, match[0]]));
    const chunks = Array.from({ length: width }, (_, start) => {
      const word = /^[^ -]*/.exec(ug.slice(start))![0];
      const texts = Array.from({ length: Math.min(LONGEST_CHUNK, word.length) + 1 }, (_, end) => word.slice(0, end));
      if (pieces.has(start) && word.length > LONGEST_CHUNK && word.length <= LONGEST_WORD) texts.push(word);
      return texts.map((text) => links.chunk(text));
    });
    const edges: number[] = [];
    for (let row = 0; row <= characters.length; row++) {
      const character = characters[row];
      const sound = character === undefined ? undefined : links.sound(character);
      for (let start = 0; start < width; start++) {
        const from = row * width + start;
        const piece = pieces.get(start);
        if (piece && piece !== ug) edges.push(from, from + piece.length, SILENT);
        if (!sound) continue;
        for (const chunk of chunks[start]!) edges.push(from, from + width + chunk.length, links.link(sound, chunk));
        if (piece && ' -'.includes(piece) && '·-'.includes(character!)) {
          edges.push(from, from + width + 1, links.link(sound, links.chunk(piece)));
        }
      }
    }
    return edges;
  }
}

/**
 * Cuts each pair into units by incremental expectation maximisation. A pair is aligned with the counts of all the
 * others, so it cannot vouch for itself, and characters that sound alike share their counts.
 */
export function align(pairs: readonly NamePair[]): Alignment[] {
  const links = new Links(LETTER);
  const lattices = pairs.map((pair) => new Lattice(pair, links));
  // The first pass uses the priors alone, so that early pairs do not lead the later ones astray.
  for (const lattice of lattices) lattice.expect();
  for (const lattice of lattices) lattice.count(1);
  const alignments: Alignment[] = [];
  for (let pass = 2; pass <= ITERATIONS; pass++) {
    for (const lattice of lattices) {
      lattice.count(-1);
      lattice.expect();
      if (pass === FULL_PASSES) lattice.prune();
      if (pass === ITERATIONS) alignments.push(lattice.best());
      lattice.count(1);
    }
  }
  return alignments;
}
