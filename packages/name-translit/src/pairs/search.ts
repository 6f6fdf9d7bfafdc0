import type { NgramModel, State, Step } from '@ug/ngram-lm';
import { Beam } from '../scores.js';

/** A token that covers some of the input. */
export interface Arc {
  /** Its id in the model that guides the search. */
  readonly id: number;
  /** How many positions of the input it covers; 0 for an insertion. */
  readonly length: number;
  /** A log probability to add to the model's. */
  readonly bonus: number;
}

export interface Path<A> {
  readonly arcs: A[];
  readonly score: number;
}

interface Hypothesis<A> {
  readonly score: number;
  readonly state: State;
  readonly arc?: A;
  readonly previous?: Hypothesis<A>;
}

/** Hypotheses that are this many nats behind the best at their position are dropped. */
const MARGIN = 10;

/**
 * The likeliest paths through a lattice under an n-gram model, best first, by beam search.
 * @param lattice The arcs that start at each position of the input.
 * @param insertions Arcs that cover nothing. At most one is used at each position after the first.
 */
export function bestPaths<A extends Arc>(
  model: NgramModel,
  lattice: readonly (readonly A[])[],
  insertions: readonly A[],
  width: number,
): Path<A>[] {
  const beams = Array.from({ length: lattice.length + 1 }, () => new Beam<Hypothesis<A>>(width, MARGIN));
  const step: Step = { logProb: 0, state: 0 };
  const extend = (hypotheses: readonly Hypothesis<A>[], arcs: readonly A[], position: number): void => {
    if (arcs.length === 0) return;
    // An arc that fails after one hypothesis also fails after a worse one in the same state.
    const states: State[] = [];
    const successes: Hypothesis<A>[][] = [];
    for (const previous of hypotheses) {
      const known = states.indexOf(previous.state);
      if (known >= 0) {
        for (const { score: reached, state, arc, previous: leader } of successes[known]!) {
          const beam = beams[position + arc!.length]!;
          const score = reached - leader!.score + previous.score;
          if (score > beam.floor) beam.add({ score, state, arc, previous });
        }
        continue;
      }
      const found: Hypothesis<A>[] = [];
      for (const arc of arcs) {
        const beam = beams[position + arc.length]!;
        if (previous.score + arc.bonus <= beam.floor) continue;
        const score = previous.score + arc.bonus + model.advance(previous.state, arc.id, step).logProb;
        if (score <= beam.floor) continue;
        const next = { score, state: step.state, arc, previous };
        beam.add(next);
        found.push(next);
      }
      states.push(previous.state);
      successes.push(found);
    }
  };
  beams[0]!.add({ score: 0, state: model.start, arc: undefined, previous: undefined });
  beams.forEach((beam, position) => {
    if (position > 0) extend([...beam.items], insertions, position);
    extend(beam.items, lattice[position] ?? [], position);
  });
  return beams
    .at(-1)!
    .items.map((last) => {
      const arcs: A[] = [];
      for (let at: Hypothesis<A> = last; at.arc; at = at.previous!) arcs.push(at.arc);
      return { arcs: arcs.reverse(), score: last.score + model.end(last.state) };
    })
    .sort((a, b) => b.score - a.score);
}
