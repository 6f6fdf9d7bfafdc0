import { sumStatistics } from '@ug/mt-metrics';
import type { Random } from '../util/random';
import type { Pool } from './pool';

/** The largest step. */
const C = 0.01;
const EPOCHS = 15;
const GAIN_SCALE = 0.1;

/**
 * Batch MIRA (Cherry and Foster 2012): each sentence moves the weights from a candidate that the model likes and the
 * metric does not towards one that both like. Returns the running mean of the weights after its best epoch.
 */
export function mira(pool: Pool, start: readonly number[], random: Random): number[] {
  const { sentences, metric } = pool;
  const weights = [...start];
  const sum = start.map(() => 0);
  // A candidate's gain is what it does to the corpus' score, in about the units of one matched token.
  const chosen = sentences.map((each) => each.statistics[each.best(start)]!);
  const total = sumStatistics(chosen);
  const scale = GAIN_SCALE * sentences.length;
  const gains = sentences.map(({ statistics }, s) =>
    Float64Array.from(
      statistics,
      (counts) => scale * metric.score(total.map((count, k) => count - chosen[s]![k]! + counts[k]!)),
    ),
  );
  const scores = new Float64Array(sentences.reduce((most, { size }) => Math.max(most, size), 0));
  let best = { weights: [...start], score: -Infinity };
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const s of random.permutation(sentences.length)) {
      const gain = gains[s]!;
      sentences[s]!.project(weights, scores);
      let hope = 0;
      let fear = 0;
      for (let i = 1; i < gain.length; i++) {
        if (scores[i]! + gain[i]! > scores[hope]! + gain[hope]!) hope = i;
        if (scores[i]! - gain[i]! > scores[fear]! - gain[fear]!) fear = i;
      }
      const { data } = sentences[s]!.features;
      const difference = weights.map((_, k) => data[hope * weights.length + k]! - data[fear * weights.length + k]!);
      const loss = gain[hope]! - gain[fear]! - (scores[hope]! - scores[fear]!);
      const step = loss > 0 ? Math.min(C, loss / difference.reduce((norm, value) => norm + value * value, 0)) : 0;
      for (let k = 0; k < weights.length; k++) {
        weights[k]! += step * difference[k]!;
        sum[k]! += weights[k]!;
      }
    }
    const mean = sum.map((value) => value / (epoch * sentences.length));
    const score = pool.score(mean);
    if (score > best.score) best = { weights: mean, score };
  }
  return best.weights;
}
