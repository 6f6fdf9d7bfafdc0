import { type Metric, sumStatistics } from '@ug/mt-metrics';
import { type Components, Decoder } from '../search/decoder';
import type { SearchOptions } from '../search/stacks';
import type { Pair } from '../text/codec';
import { Random } from '../util/random';
import { mert } from './mert';
import { mira } from './mira';
import { Pool } from './pool';

const NBEST = 50;
const MERT = { restarts: 4, reach: 0.06 };

export interface TuningOptions {
  tuner: 'mert' | 'mira';
  iterations: number;
  seed: number;
}

export interface Tuned {
  weights: number[];
  /** The metric's score on the tuning set. */
  score: number;
}

/** Decodes and optimises in turn, on all the candidates so far. Returns the weights that decoded best. */
export function tuneWeights(
  parts: Components,
  start: number[],
  search: SearchOptions,
  pairs: readonly Pair[],
  metric: Metric,
  { tuner, iterations, seed }: TuningOptions,
  onIteration: (iteration: number, score: number) => void,
): Tuned {
  const references = pairs.map(([, reference]) => reference);
  const pool = new Pool(references, metric);
  const random = new Random(seed);
  let best: Tuned = { weights: start, score: -Infinity };
  let weights = start;
  for (let iteration = 0; ; iteration++) {
    const last = iteration === iterations;
    const decoder = new Decoder(parts, weights, search);
    const texts = pairs.map(([source], s) => {
      const list = decoder.decode(source, last ? 1 : NBEST);
      pool.add(s, list);
      return list[0]!.text;
    });
    const score = metric.score(sumStatistics(metric.statistics(texts, references)));
    if (score > best.score) best = { weights, score };
    onIteration(iteration, score);
    if (last) return best;
    weights = tuner === 'mert' ? mert(pool, weights, random, MERT) : mira(pool, weights, random);
  }
}
