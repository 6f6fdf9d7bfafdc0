import { Heap } from '../util/heap';
import { List } from '../util/list';
import { PairIndex, Trie } from '../util/pair-index';
import type { Option, Span } from './options';

/** One phrase of a translation. */
export interface Step {
  span: Span;
  option: Option;
}

/** Partial translations that no later feature can tell apart: same coverage, last phrase and target state. */
export interface Node extends Step {
  id: number;
  coverage: number;
  state: number;
  /** The score of the best way here. */
  score: number;
  future: number;
  /** The last arc that was added into it, or -1. */
  arc: number;
}

/** The search graph. Recombined hypotheses stay as arcs, so that n-best lists can use them. */
export class Lattice {
  nodes: Node[] = [];
  /** The complete translations. */
  finals: Node[] = [];
  /** Three places an arc: the node that it leaves, the next arc into the same node, and the score of the best path along it. */
  private readonly arcs = new List(Float64Array);
  private readonly heap = new Heap();
  private readonly suffixes = new Trie();
  private readonly visited = new PairIndex();

  clear(): void {
    this.nodes = [];
    this.finals = [];
    this.arcs.length = 0;
  }

  connect(from: Node, to: Node, score: number): void {
    const arc = this.arcs.extend(3);
    const { data } = this.arcs;
    data[arc] = from.id;
    data[arc + 1] = to.arc;
    data[arc + 2] = score;
    to.arc = arc;
    if (score > to.score) to.score = score;
  }

  /**
   * The best path of each distinct output, best first, by A* from the end, where `outputOf` numbers a step's words.
   * Of the paths that reach a node with the same remaining output, only the first can be the best for its text.
   */
  *paths(outputOf: (step: Step) => readonly number[]): Generator<{ steps: Step[]; score: number }> {
    const { heap, suffixes, visited, nodes } = this;
    const arcs = this.arcs.data;
    heap.size = 0;
    suffixes.edges.clear();
    visited.clear();
    // An item is a node and the path from it to the end: the next item, the output, and the whole path's best score.
    const items: { node: Node; next: number; suffix: number; score: number }[] = [];
    const push = (node: Node, next: number, suffix: number, score: number): void => {
      heap.push(items.push({ node, next, suffix, score }) - 1, score);
    };
    for (const node of this.finals) push(node, -1, 0, node.score);
    while (heap.size > 0) {
      const index = heap.pop();
      const { node, next, suffix, score } = items[index]!;
      const seen = visited.size;
      if (visited.add(node.id, suffix) < seen) continue;
      if (node.arc < 0) {
        const steps: Step[] = [];
        for (let at = next; at >= 0; at = items[at]!.next) steps.push(items[at]!.node);
        yield { steps, score };
        continue;
      }
      const longer = outputOf(node).reduceRight((rest, word) => suffixes.extend(rest, word), suffix);
      for (let arc = node.arc; arc >= 0; arc = arcs[arc + 1]!) {
        push(nodes[arcs[arc]!]!, index, longer, score + (arcs[arc + 2]! - node.score));
      }
    }
  }
}
