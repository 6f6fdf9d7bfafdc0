import { align, type References } from './references';

/** The mean of 1/rank of the first right candidate in each list, counting 0 where none is right. */
export function meanReciprocalRank(candidates: readonly (readonly string[])[], references: References): number {
  let sum = 0;
  for (const [list, answers] of align(candidates, references)) {
    const index = list.findIndex((text) => answers.includes(text));
    if (index >= 0) sum += 1 / (index + 1);
  }
  return sum / candidates.length;
}

/** The share of hypotheses, from 0 to 1, that equal one of their references. */
export function exactMatch(hypotheses: readonly string[], references: References): number {
  return meanReciprocalRank(
    hypotheses.map((text) => [text]),
    references,
  );
}
