import { DISCONTINUOUS, MONOTONE, REORDERING_SCORES, SWAP } from '../phrases/table';
import { Heap } from '../util/heap';
import { PairIndex } from '../util/pair-index';
import { Coverages, type Move } from './coverage';
import { DISTORTION, LANGUAGE_MODEL } from './features';
import type { TargetModel } from './language-model';
import { Lattice, type Node } from './lattice';
import type { Option, Span } from './options';

export interface SearchOptions {
  /** How many extensions are scored in full for each number of translated words. */
  pops: number;
  /** How many of the results are extended further. */
  beam: number;
  /** The longest jump between phrases, in source tokens; 0 keeps the source order. */
  distortionLimit: number;
  /** How many translations of a source phrase are tried. */
  tableLimit: number;
}

/** A hypothesis and a move. With the move's options, best first, they make one row of a cube. */
interface Row {
  from: Node;
  move: Move;
  orientation: number;
  /** The score so far, and all that does not depend on the option. */
  score: number;
  /** The option to try next. */
  rank: number;
}

/** What precedes the first phrase. */
export const NO_SPAN: Span = { start: -1, end: 0, options: [] };
const NO_OPTION: Option = {
  pair: -1,
  target: [],
  similarity: 0,
  score: 0,
  estimate: 0,
  reordering: Array(REORDERING_SCORES).fill(0),
};

export function orientationOf(previous: Span, span: Span): number {
  if (span.start === previous.end) return MONOTONE;
  return span.end === previous.start ? SWAP : DISCONTINUOUS;
}

function priority({ move, score, rank, orientation }: Row): number {
  const option = move.span.options[rank]!;
  return score + move.future + option.estimate + option.reordering[orientation]!;
}

/**
 * Beam search with a stack for each number of translated words, filled by cube pruning (Huang and Chiang 2007): all
 * rows share a queue ordered by estimates, and the language model is asked only about what leaves it.
 */
export class StackSearch {
  private readonly lattice = new Lattice();
  private readonly heap = new Heap();
  private readonly endings = new PairIndex();
  private readonly signatures = new PairIndex();

  constructor(
    private readonly weights: readonly number[],
    private readonly options: Omit<SearchOptions, 'tableLimit'>,
  ) {}

  /** The lattice is valid until the next run. */
  run(spans: readonly Span[][], order: Float32Array, model: TargetModel): Lattice {
    const { lattice, weights } = this;
    const { beam, distortionLimit } = this.options;
    const distortion = weights[DISTORTION]!;
    const coverages = new Coverages(spans, order, weights, distortionLimit, distortion);
    const stacks: Row[][] = Array.from({ length: spans.length + 1 }, () => []);
    lattice.clear();
    let nodes: Node[] = [
      { id: 0, span: NO_SPAN, option: NO_OPTION, coverage: 0, state: model.start, score: 0, future: 0, arc: -1 },
    ];
    lattice.nodes.push(nodes[0]!);
    for (let covered = 0; covered < spans.length; covered++) {
      for (const from of this.best(nodes, beam)) {
        for (const move of coverages.movesFrom(from.coverage)) {
          const { span } = move;
          const jump = Math.abs(span.start - from.span.end);
          if (jump > distortionLimit) continue;
          const orientation = orientationOf(from.span, span);
          const score = from.score + move.score - distortion * jump + from.option.reordering[3 + orientation]!;
          stacks[covered + span.end - span.start]!.push({ from, move, orientation, score, rank: 0 });
        }
      }
      nodes = this.fill(stacks[covered + 1]!, model, covered + 1 === spans.length);
      stacks[covered + 1] = [];
    }
    lattice.finals = nodes;
    return lattice;
  }

  private best(nodes: Node[], count: number): Node[] {
    if (nodes.length <= count) return nodes;
    const { heap } = this;
    heap.size = 0;
    for (let i = 0; i < nodes.length; i++) heap.push(i, nodes[i]!.score + nodes[i]!.future);
    return Array.from({ length: count }, () => nodes[heap.pop()]!);
  }

  private fill(rows: Row[], model: TargetModel, last: boolean): Node[] {
    const { heap, lattice, endings, signatures } = this;
    const modelWeight = this.weights[LANGUAGE_MODEL]!;
    const nodes: Node[] = [];
    heap.size = 0;
    endings.clear();
    signatures.clear();
    for (let i = 0; i < rows.length; i++) heap.push(i, priority(rows[i]!));
    for (let pops = this.options.pops; pops > 0 && heap.size > 0;) {
      const row = rows[heap.top]!;
      const { from, move } = row;
      const { span, coverage, future } = move;
      const rank = row.rank++;
      if (row.rank < span.options.length) heap.replaceTop(heap.top, priority(row));
      else heap.pop();

      const option = span.options[rank]!;
      let logProb = model.score(from.state, option.target);
      const { state } = model;
      if (last) logProb += model.end(state);
      if (logProb === -Infinity) continue;
      pops--;
      const score = row.score + option.score + option.reordering[row.orientation]! + modelWeight * logProb;
      const index = signatures.add(endings.add(coverage, move.firstOption + rank), state);
      if (index === nodes.length) {
        const node = { id: lattice.nodes.length, span, option, coverage, state, score, future, arc: -1 };
        nodes.push(node);
        lattice.nodes.push(node);
      }
      lattice.connect(from, nodes[index]!, score);
    }
    return nodes;
  }
}
