import { type Metric, type Statistics, sumStatistics } from '@ug/mt-metrics';
import { dot } from '../search/features';
import { List } from '../util/list';

export type Reference = string | readonly string[];

/** One sentence's candidates: `size` rows of features, and each one's statistics. */
export class Candidates {
  readonly features = new List(Float32Array);
  readonly statistics: Statistics[] = [];
  readonly seen = new Set<string>();

  get size(): number {
    return this.statistics.length;
  }

  /** Writes each candidate's dot product with a vector. */
  project(vector: readonly number[], into: Float64Array, offset = 0): void {
    const { data } = this.features;
    for (let i = 0; i < this.size; i++) into[offset + i] = dot(vector, data, i * vector.length);
  }

  /** The index of the first best candidate. */
  best(weights: readonly number[]): number {
    let [best, most] = [0, -Infinity];
    for (let i = 0; i < this.size; i++) {
      const score = dot(weights, this.features.data, i * weights.length);
      if (score > most) [best, most] = [i, score];
    }
    return best;
  }
}

/** The candidates that have been seen for a tuning set. */
export class Pool {
  readonly sentences: Candidates[];
  size = 0;

  constructor(
    private readonly references: readonly Reference[],
    readonly metric: Metric,
  ) {
    this.sentences = references.map(() => new Candidates());
  }

  /** Adds those of a sentence's candidates that are new in their text or their features. */
  add(sentence: number, list: readonly { text: string; features: readonly number[] }[]): void {
    const candidates = this.sentences[sentence]!;
    const texts: string[] = [];
    for (const { text, features } of list) {
      const key = `${Math.round(1e3 * features.reduce((sum, value, i) => sum + value * Math.sqrt(i + 2), 0))} ${text}`;
      if (candidates.seen.has(key)) continue;
      candidates.seen.add(key);
      texts.push(text);
      const start = candidates.features.extend(features.length);
      candidates.features.data.set(features, start);
    }
    if (texts.length === 0) return;
    const references = texts.map(() => this.references[sentence]!);
    for (const counts of this.metric.statistics(texts, references)) candidates.statistics.push(counts);
    this.size += texts.length;
  }

  /** The features in which some sentence's candidates differ. The weights of the others cannot be learned. */
  varying(): number[] {
    const first = this.sentences[0]!;
    const width = first.features.length / first.size;
    const varies = (axis: number): boolean =>
      this.sentences.some(({ features: { data }, statistics }) =>
        statistics.some((_, i) => data[i * width + axis] !== data[axis]),
      );
    return [...Array(width).keys()].filter(varies);
  }

  /** The metric's score for the candidates that the weights choose. */
  score(weights: readonly number[]): number {
    return this.metric.score(sumStatistics(this.sentences.map((each) => each.statistics[each.best(weights)]!)));
  }
}
