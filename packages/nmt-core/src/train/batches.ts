import { seededRandom, shuffled } from './random';

/** Token ids, each ending in the boundary. */
export interface Example {
  source: number[];
  target: number[];
}

/** One epoch: examples of like lengths together, at most `batchTokens` with padding (or one example), in random order. */
export function epochBatches(
  examples: readonly Example[],
  batchTokens: number,
  seed: number,
  epoch: number,
): Example[][] {
  const random = seededRandom(seed, epoch);
  const sorted = shuffled(examples, random).sort(
    (a, b) => a.target.length - b.target.length || (a.source.length - b.source.length) * (a.target.length % 2 ? 1 : -1),
  );
  const batches: Example[][] = [];
  let batch: Example[] = [];
  let longestSource = 0;
  for (const example of sorted) {
    longestSource = Math.max(longestSource, example.source.length);
    if (batches.length === 0 || (batch.length + 1) * (longestSource + example.target.length) > batchTokens) {
      batch = [];
      batches.push(batch);
      longestSource = example.source.length;
    }
    batch.push(example);
  }
  return shuffled(batches, random);
}

/** Batches without end, from the one after `skip` earlier ones. */
export function* batchStream(
  examples: readonly Example[],
  batchTokens: number,
  seed: number,
  skip: number,
): Generator<Example[], never> {
  let left = skip;
  for (let epoch = 0; ; epoch++) {
    const batches = epochBatches(examples, batchTokens, seed, epoch);
    yield* batches.slice(left);
    left = Math.max(0, left - batches.length);
  }
}
