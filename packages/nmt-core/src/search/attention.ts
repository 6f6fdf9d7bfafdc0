import { BOUNDARY } from '../text/vocabulary';
import type { StartDecoding } from './step';

/** For each token of `target`, the weights on the first source's tokens while it was chosen. */
export function attentionFor(start: StartDecoding, target: readonly number[]): number[][] {
  const rows: number[][] = [];
  const nodes = target.map((_, i) => ({ source: 0, parent: i - 1, token: target[i - 1] ?? BOUNDARY }));
  start(nodes.length, true)(nodes, ({ attention }) => rows.push([...attention!]));
  return rows;
}

/** The coverage term of Wu et al. (2016): 0 when every source token received a whole unit of attention, else less. */
export function coverageOf(rows: readonly (readonly number[])[]): number {
  const totals = rows[0]!.map((_, column) => rows.reduce((total, row) => total + row[column]!, 0));
  return totals.reduce((sum, total) => sum + Math.log(Math.min(1, total)), 0);
}
