import type { Candidate } from './types.js';

/** The log of the sum of numbers given as logs. */
export function logSum(logs: readonly number[]): number {
  let largest = -Infinity;
  for (const log of logs) if (log > largest) largest = log;
  if (largest === -Infinity) return largest;
  let sum = 0;
  for (const log of logs) sum += Math.exp(log - largest);
  return largest + Math.log(sum);
}

/** Shifts logs so that their probabilities sum to one. */
export function normalized(logs: readonly number[]): number[] {
  const total = logSum(logs);
  return logs.map((log) => log - total);
}

/** How the probability falls from one listed spelling of a name to the next. */
const FALL = 0.15;

/** Spellings in order of preference as candidates whose probabilities sum to one. */
export function inOrder(texts: readonly string[]): Candidate[] {
  const scores = normalized(texts.map((_, rank) => rank * Math.log(FALL)));
  return texts.map((text, rank) => ({ text, score: scores[rank]! }));
}

export function logSigmoid(x: number): number {
  return Math.min(x, 0) - Math.log1p(Math.exp(-Math.abs(x)));
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** A list of candidates, and the log of its share in a mixture. */
export type Component = readonly [candidates: readonly Candidate[], logShare: number];

/** Adds up each spelling's probability over weighted lists. The likeliest comes first. */
export function mix(components: readonly Component[]): Candidate[] {
  const byText = new Map<string, { text: string; score: number }>();
  for (const [candidates, logShare] of components) {
    for (const { text, score } of candidates) {
      const known = byText.get(text);
      if (known) known.score = logSum([known.score, score + logShare]);
      else byText.set(text, { text, score: score + logShare });
    }
  }
  return [...byText.values()].sort((a, b) => b.score - a.score);
}

/** The likeliest ways to take one candidate from each list, joined by a separator. Each list is sorted. */
export function product(lists: readonly (readonly Candidate[])[], separator: string, limit: number): Candidate[] {
  return [
    ...lists.reduce((heads, tails) =>
      mix(
        heads.slice(0, limit).map((head, rank): Component => {
          const useful = tails.slice(0, Math.ceil(limit / (rank + 1)));
          return [useful.map(({ text, score }) => ({ text: head.text + separator + text, score })), head.score];
        }),
      ),
    ),
  ].slice(0, limit);
}

/** Keeps the highest-scoring items offered to it, best first. */
export class Beam<T extends { readonly score: number }> {
  readonly items: T[] = [];
  /** The score that an item must exceed to get in. */
  floor = -Infinity;

  /** @param margin How far below the best an item may score. */
  constructor(
    private readonly width: number,
    private readonly margin: number,
  ) {}

  add(item: T): void {
    if (item.score <= this.floor) return;
    const { items, width } = this;
    let at = Math.min(items.length, width - 1);
    for (; at > 0 && items[at - 1]!.score < item.score; at--) items[at] = items[at - 1]!;
    items[at] = item;
    const lowest = items[0]!.score - this.margin;
    while (items[items.length - 1]!.score < lowest) items.pop();
    this.floor = items.length === width ? items[width - 1]!.score : lowest;
  }
}

/** Turns joint log probabilities into conditional ones, and gives their total. */
export function conditional(joint: readonly Candidate[]): { total: number; candidates: Candidate[] } {
  const total = logSum(joint.map(({ score }) => score));
  return { total, candidates: joint.map(({ text, score }) => ({ text, score: score - total })) };
}
