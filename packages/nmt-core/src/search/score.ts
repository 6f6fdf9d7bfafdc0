import { BOUNDARY } from '../text/vocabulary';
import { type PrefixNode, ROOT, type Step } from './step';

interface Branch extends PrefixNode {
  /** Log probability of each token that follows here in some target, and the branch that it leads to. */
  next: Map<number, { logProbability: number; branch: number }>;
}

/**
 * The log probability of each of `targets[source]`, which end in `BOUNDARY`. They go through the decoder as one prefix
 * tree in one step, which must be the first call of `step`.
 */
export function scoreTargets(step: Step, targets: readonly (readonly (readonly number[])[])[]): number[][] {
  const branches: Branch[] = [];
  const grow = (source: number, parent: number, token: number): number =>
    branches.push({ source, parent, token, next: new Map() }) - 1;
  const paths = targets.map((sequences, source) => {
    const root = sequences.length > 0 ? grow(source, ROOT, BOUNDARY) : ROOT;
    return sequences.map((tokens) => {
      let at = root;
      return tokens.map((token) => {
        const { next } = branches[at]!;
        const edge = next.get(token) ?? {
          logProbability: 0,
          branch: token === BOUNDARY ? ROOT : grow(source, at, token),
        };
        next.set(token, edge);
        at = edge.branch;
        return edge;
      });
    });
  });
  step(branches, (distribution, index) => {
    for (const [token, edge] of branches[index]!.next) edge.logProbability = distribution.logProbability(token);
  });
  return paths.map((sequences) => sequences.map((edges) => edges.reduce((sum, edge) => sum + edge.logProbability, 0)));
}
