import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { createMetric, type MetricOptions } from './metric';
import { type References, sumStatistics } from './references';

export interface BootstrapOptions extends MetricOptions {
  /** @defaultValue 1000 */
  samples?: number;
  /** @defaultValue 12345 */
  seed?: number;
}

export interface Estimate {
  score: number;
  /** The middle 95% of the resampled scores. */
  interval: [number, number];
}

export interface Comparison {
  baseline: Estimate;
  system: Estimate;
  /** The system's score less the baseline's. */
  difference: Estimate;
  /** sacreBLEU's estimate of the chance of so large a difference, in either direction, between equally good systems. */
  pValue: number;
  signature: string;
}

function estimate(score: number, samples: Float64Array): Estimate {
  const sorted = samples.toSorted();
  const tail = Math.floor(sorted.length / 40);
  return { score, interval: [sorted[tail]!, sorted[sorted.length - tail - 1]!] };
}

/** Compares two systems by scoring both on the same resampled test sets (Koehn 2004). */
export function pairedBootstrap(
  baseline: readonly string[],
  system: readonly string[],
  references: References,
  { samples = 1000, seed = 12345, ...options }: BootstrapOptions = {},
): Comparison {
  if (!Number.isInteger(samples) || samples < 1 || samples > 1e6) {
    throw new RangeError(`samples must be an integer from 1 to 1,000,000, not ${samples}`);
  }
  const metric = createMetric(options);
  const resample = (hypotheses: readonly string[]): [number, Float64Array] => {
    const sentences = metric.statistics(hypotheses, references);
    const total = sumStatistics(sentences);
    const score = metric.score(total);
    const random = mersenne(seed);
    const scores = new Float64Array(samples).map(() => {
      total.fill(0);
      for (let left = sentences.length; left > 0; left--) {
        const counts = sentences[uniformInt(random, 0, sentences.length - 1)]!;
        for (let i = 0; i < total.length; i++) total[i]! += counts[i]!;
      }
      return metric.score(total);
    });
    return [score, scores];
  };
  const [before, after] = [resample(baseline), resample(system)];
  const difference = after[0] - before[0];
  const differences = after[1].map((score, i) => score - before[1][i]!);
  const mean = differences.reduce((sum, each) => sum + Math.abs(each), 0) / samples;
  // Ties count, so a system never differs significantly from itself.
  const asLarge = differences.filter((each) => Math.abs(each) - mean >= Math.abs(difference)).length;
  return {
    baseline: estimate(...before),
    system: estimate(...after),
    difference: estimate(difference, differences),
    pValue: (asLarge + 1) / (samples + 1),
    signature: metric.signature(references).replace(/^[^|]*/, `$&|bs:${samples}|seed:${seed}`),
  };
}
