import { type BleuOptions, bleuFromStatistics, bleuSignature, bleuStatistics } from './bleu';
import { chrfFromStatistics, chrfSignature, chrfStatistics } from './chrf';
import { align, type References, referenceSignature, type Statistics } from './references';

export interface MetricOptions extends BleuOptions {
  /** @defaultValue 'bleu' */
  metric?: 'bleu' | 'chrf' | 'exact';
}

/** A metric taken apart, for resampling and tuning. */
export interface Metric {
  statistics(hypotheses: readonly string[], references: References): Statistics[];
  /** The score, from 0 to 100, of a sum of statistics. */
  score(counts: ArrayLike<number>): number;
  signature(references: References): string;
}

/** A metric by name. `exact` is exact match as a percentage. */
export function createMetric(options: MetricOptions = {}): Metric {
  switch (options.metric ?? 'bleu') {
    case 'bleu':
      return {
        statistics: (hypotheses, references) => bleuStatistics(hypotheses, references, options),
        score: (counts) => bleuFromStatistics(counts),
        signature: (references) => bleuSignature(references, options),
      };
    case 'chrf':
      return { statistics: chrfStatistics, score: chrfFromStatistics, signature: chrfSignature };
    case 'exact':
      return {
        statistics: (hypotheses, references) =>
          align(hypotheses, references).map(([text, answers]) => [Number(answers.includes(text)), 1]),
        score: (counts) => (100 * counts[0]!) / counts[1]!,
        signature: referenceSignature,
      };
    default:
      throw new RangeError(`metric must be bleu, chrf or exact, not '${options.metric}'`);
  }
}
