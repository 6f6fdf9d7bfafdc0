import { link } from './corpus';

const NEIGHBOURS = [-1, 0, 0, -1, 1, 0, 0, 1, -1, -1, -1, 1, 1, -1, 1, 1];

/**
 * Grow-diag-final-and (Koehn et al. 2003). `targets[i]` is the target position that source word i chose and
 * `sources[j]` the reverse, or -1. Returns sorted links.
 */
export function growDiagFinalAnd(targets: readonly number[], sources: readonly number[]): number[] {
  const links: number[] = [];
  const linkedSource = targets.map(() => false);
  const linkedTarget = sources.map(() => false);
  const points: number[] = [];
  const add = (i: number, j: number): void => {
    links.push(link(i, j));
    points.push(i, j);
    linkedSource[i] = true;
    linkedTarget[j] = true;
  };
  for (const [j, i] of sources.entries()) if (i >= 0 && targets[i] === j) add(i, j);
  for (let point = 0; point < points.length; point += 2) {
    for (let n = 0; n < NEIGHBOURS.length; n += 2) {
      const i = points[point]! + NEIGHBOURS[n]!;
      const j = points[point + 1]! + NEIGHBOURS[n + 1]!;
      if (i < 0 || j < 0 || i >= targets.length || j >= sources.length) continue;
      if ((targets[i] === j || sources[j] === i) && !(linkedSource[i] && linkedTarget[j])) add(i, j);
    }
  }
  for (const [j, i] of sources.entries()) if (i >= 0 && !linkedSource[i] && !linkedTarget[j]) add(i, j);
  for (const [i, j] of targets.entries()) if (j >= 0 && !linkedSource[i] && !linkedTarget[j]) add(i, j);
  return links.sort((a, b) => a - b);
}
