import { DISCONTINUOUS, MAX_PHRASE_LENGTH, MONOTONE, REORDERING_SCORES, SWAP } from '../phrases/table';
import { Heap } from '../util/heap';
import { List } from '../util/list';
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

// A row of a cube is a hypothesis and a move, whose options are tried best first. Most rows are never tried, so a stack
// holds them as numbers: the node, the move's index, the score of all but the option, the next option, and its priority.
const [FROM, MOVE, SCORE, RANK, PRIORITY, ROW] = [0, 1, 2, 3, 4, 5];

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

const estimate = (option: Option, orientation: number): number => option.estimate + option.reordering[orientation]!;

/**
 * Beam search with a stack for each number of translated words, filled by cube pruning (Huang and Chiang 2007): all
 * rows share a queue ordered by estimates, and the language model is asked only about what leaves it.
 */
export class StackSearch {
  private readonly lattice = new Lattice();
  /** A ring: no phrase reaches further ahead. */
  private readonly stacks = Array.from({ length: MAX_PHRASE_LENGTH + 1 }, () => new List(Float64Array));
  private readonly heap = new Heap();
  private readonly endings = new PairIndex();
  private readonly signatures = new PairIndex();

  constructor(
    private readonly weights: readonly number[],
    private readonly options: Omit<SearchOptions, 'tableLimit'>,
  ) {}

  /** The lattice is valid until the next run. */
  run(spans: readonly Span[][], order: Float32Array, model: TargetModel): Lattice {
    const { lattice, weights, stacks } = this;
    const { beam, distortionLimit } = this.options;
    const coverages = new Coverages(spans, order, weights, distortionLimit, weights[DISTORTION]!);
    lattice.clear();
    let nodes: Node[] = [
      { id: 0, span: NO_SPAN, option: NO_OPTION, coverage: 0, state: model.start, score: 0, future: 0, arc: -1 },
    ];
    lattice.nodes.push(nodes[0]!);
    for (let covered = 0; covered < spans.length; covered++) {
      for (const from of this.best(nodes, beam)) this.extend(from, coverages.movesFrom(from.coverage), covered);
      const stack = stacks[(covered + 1) % stacks.length]!;
      nodes = this.fill(stack, coverages, model, covered + 1 === spans.length);
      stack.length = 0;
    }
    lattice.finals = nodes;
    return lattice;
  }

  /** Adds a row for each move to the stack that it leads to. */
  private extend(from: Node, moves: readonly Move[], covered: number): void {
    const { stacks } = this;
    const distortion = this.weights[DISTORTION]!;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index]!;
      const { span } = move;
      const jump = Math.abs(span.start - from.span.end);
      if (jump > this.options.distortionLimit) continue;
      const orientation = orientationOf(from.span, span);
      const score = from.score + move.score - distortion * jump + from.option.reordering[3 + orientation]!;
      const stack = stacks[(covered + span.end - span.start) % stacks.length]!;
      const row = stack.extend(ROW);
      const rows = stack.data;
      rows[row + FROM] = from.id;
      rows[row + MOVE] = index;
      rows[row + SCORE] = score;
      rows[row + RANK] = 0;
      rows[row + PRIORITY] = score + move.future + estimate(span.options[0]!, orientation);
    }
  }

  private best(nodes: Node[], count: number): Node[] {
    if (nodes.length <= count) return nodes;
    const { heap } = this;
    heap.size = 0;
    for (let i = 0; i < nodes.length; i++) heap.push(i, nodes[i]!.score + nodes[i]!.future);
    return Array.from({ length: count }, () => nodes[heap.pop()]!);
  }

  private fill(stack: List<Float64Array>, coverages: Coverages, model: TargetModel, last: boolean): Node[] {
    const { heap, lattice, endings, signatures } = this;
    const modelWeight = this.weights[LANGUAGE_MODEL]!;
    const nodes: Node[] = [];
    heap.size = 0;
    endings.clear();
    signatures.clear();
    const rows = stack.data;
    for (let row = 0; row < stack.length; row += ROW) heap.push(row, rows[row + PRIORITY]!);
    for (let pops = this.options.pops; pops > 0 && heap.size > 0;) {
      const row = heap.top;
      const from = lattice.nodes[rows[row + FROM]! | 0]!;
      const move = coverages.movesFrom(from.coverage)[rows[row + MOVE]! | 0]!;
      const { span, future } = move;
      const orientation = orientationOf(from.span, span);
      const rank = rows[row + RANK]!++ | 0;
      if (rank + 1 < span.options.length)
        heap.replaceTop(row, rows[row + SCORE]! + future + estimate(span.options[rank + 1]!, orientation));
      else heap.pop();

      const option = span.options[rank]!;
      let logProb = model.score(from.state, option.target);
      const { state } = model;
      if (last) logProb += model.end(state);
      if (logProb === -Infinity) continue;
      pops--;
      const score = rows[row + SCORE]! + option.score + option.reordering[orientation]! + modelWeight * logProb;
      const coverage = coverages.after(move);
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
