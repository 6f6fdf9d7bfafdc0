import { dot, logSum, normalized } from '../scores.js';

/** Alternatives as feature vectors, and which of them are right. At least one is. */
export interface Choice {
  readonly features: readonly (readonly number[])[];
  readonly right: readonly boolean[];
}

const ITERATIONS = 12;
const NEGLIGIBLE = 1e-5;

/** Solves a positive definite system, given as the rows of an augmented matrix, by Gauss-Jordan elimination. */
function solve(rows: Float64Array[]): number[] {
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i]! / pivot[i]!;
      for (let j = i; j < row.length; j++) row[j]! -= factor * pivot[j]!;
    }
  });
  return rows.map((row, i) => row[rows.length]! / row[i]!);
}

/**
 * The weights of a softmax that make the right alternatives likeliest, by Newton's method.
 * @param prior The weights to stay near, which are the answer when there are no choices.
 * @param stiffness The precision of the Gaussian around `prior`.
 */
export function fitWeights(choices: readonly Choice[], prior: readonly number[], stiffness: number): number[] {
  const size = prior.length;
  const logProbs = ({ features }: Choice, weights: readonly number[]): number[] =>
    normalized(features.map((each) => dot(weights, each)));
  const logRight = (logs: readonly number[], { right }: Choice): number => logSum(logs.filter((_, i) => right[i]));
  const objective = (weights: readonly number[]): number =>
    choices.reduce((sum, choice) => sum + logRight(logProbs(choice, weights), choice), 0) -
    weights.reduce((sum, weight, i) => sum + (stiffness / 2) * (weight - prior[i]!) ** 2, 0);

  let weights = [...prior];
  let reached = objective(weights);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const system = prior.map((_, i) => new Float64Array(size + 1).fill(stiffness, i, i + 1));
    for (const [i, row] of system.entries()) row[size] = stiffness * (prior[i]! - weights[i]!);
    for (const choice of choices) {
      const logs = logProbs(choice, weights);
      const total = logRight(logs, choice);
      const shares = logs.map(Math.exp);
      const mean = prior.map((_, i) => choice.features.reduce((sum, each, k) => sum + shares[k]! * each[i]!, 0));
      choice.features.forEach((each, k) => {
        const wanted = choice.right[k] ? Math.exp(logs[k]! - total) : 0;
        for (let i = 0; i < size; i++) {
          const row = system[i]!;
          const centred = each[i]! - mean[i]!;
          row[size]! += wanted * centred;
          const scaled = shares[k]! * centred;
          if (Math.abs(scaled) > NEGLIGIBLE) for (let j = 0; j < size; j++) row[j]! += scaled * (each[j]! - mean[j]!);
        }
      });
    }
    const direction = solve(system);
    const before = reached;
    for (let step = 1; step > 0.01 && reached === before; step /= 2) {
      const tried = weights.map((weight, i) => weight + step * direction[i]!);
      const value = objective(tried);
      if (value > reached) [weights, reached] = [tried, value];
    }
    if (reached - before < 0.01) break;
  }
  return weights;
}
