import { type Statistics, sumStatistics } from '@ug/mt-metrics';
import type { Random } from '../util/random';
import type { Pool } from './pool';

const SMALLEST_GAIN = 0.01;
const MAX_SWEEPS = 6;

/** From `step` on, a sentence's best candidate has the statistics `after`. */
interface Change {
  step: number;
  before: Statistics;
  after: Statistics;
}

/** Finds the best point on a line through weight space exactly (Och 2003). */
export class LineSearch {
  /** Each candidate's score at the current point, and its slope along the line. */
  private readonly heights: Float64Array;
  private readonly slopes: Float64Array;
  private readonly rivals: Int32Array;

  constructor(private readonly pool: Pool) {
    this.heights = new Float64Array(pool.size);
    this.slopes = new Float64Array(pool.size);
    this.rivals = new Int32Array(pool.size);
  }

  moveTo(weights: readonly number[]): void {
    this.project(weights, this.heights);
  }

  /** Moves along the line that was last searched. */
  advance(step: number): void {
    for (let i = 0; i < this.heights.length; i++) this.heights[i]! += step * this.slopes[i]!;
  }

  /** The best multiple of `direction` to add, from `least` to `most`, and the score there. Ties go to the shortest. */
  search(direction: readonly number[], least: number, most: number): { step: number; score: number } {
    this.project(direction, this.slopes);
    const changes: Change[] = [];
    let offset = 0;
    const leftmost = this.pool.sentences.map(({ statistics }) => {
      offset += statistics.length;
      return this.envelope(statistics, offset - statistics.length, least, most, changes);
    });
    changes.sort((a, b) => a.step - b.step);
    const total = sumStatistics(leftmost);
    let best = { step: 0, score: -Infinity };
    for (let i = 0; i <= changes.length; i++) {
      const change = changes[i];
      const low = Math.max(least, changes[i - 1]?.step ?? -Infinity);
      const high = Math.min(most, change?.step ?? Infinity);
      // Narrower intervals are rounding errors between changes that coincide.
      if (high - low > 1e-6) {
        const score = this.pool.metric.score(total);
        const step = low < 0 && high > 0 ? 0 : (low + high) / 2;
        if (score > best.score || (score === best.score && Math.abs(step) < Math.abs(best.step)))
          best = { step, score };
      }
      if (change) for (let k = 0; k < total.length; k++) total[k]! += change.after[k]! - change.before[k]!;
    }
    return best;
  }

  private project(vector: readonly number[], into: Float64Array): void {
    const axis = vector.findIndex((value) => value !== 0);
    const isAxis = axis >= 0 && axis === vector.findLastIndex((value) => value !== 0);
    let offset = 0;
    for (const candidates of this.pool.sentences) {
      const { size, features } = candidates;
      if (isAxis)
        for (let i = 0; i < size; i++) into[offset + i] = vector[axis]! * features.data[i * vector.length + axis]!;
      else candidates.project(vector, into, offset);
      offset += size;
    }
  }

  /** Walks a sentence's upper envelope from `least` to `most`, recording its corners, and returns its first statistics. */
  private envelope(
    statistics: Statistics[],
    offset: number,
    least: number,
    most: number,
    changes: Change[],
  ): Statistics {
    const { heights, slopes, rivals } = this;
    let count = statistics.length;
    let current = offset;
    for (let k = 0, i = offset; k < count; k++, i++) {
      rivals[k] = i;
      if (heights[i]! + least * slopes[i]! > heights[current]! + least * slopes[current]!) current = i;
    }
    const first = statistics[current - offset]!;
    for (;;) {
      const height = heights[current]!;
      const slope = slopes[current]!;
      let step = Infinity;
      let next = -1;
      let steeper = 0;
      for (let k = 0; k < count; k++) {
        const i = rivals[k]!;
        if (slopes[i]! <= slope) continue;
        const crossing = (height - heights[i]!) / (slopes[i]! - slope);
        if (crossing >= most) continue;
        rivals[steeper++] = i;
        if (crossing >= step) continue;
        step = crossing;
        next = i;
      }
      if (next < 0) return first;
      changes.push({ step, before: statistics[current - offset]!, after: statistics[next - offset]! });
      current = next;
      count = steeper;
    }
  }
}

export interface MertOptions {
  restarts: number;
  /** A weight moves by at most this, or by half its size: n-best lists say little about weights far from theirs. */
  reach: number;
}

/**
 * Minimum error rate training. It climbs along each axis in turn from `start` and from `restarts` points around it,
 * and returns the mean of the summits, which holds up better on new text than the highest.
 */
export function mert(pool: Pool, start: readonly number[], random: Random, { restarts, reach }: MertOptions): number[] {
  const line = new LineSearch(pool);
  const mean = start.map(() => 0);
  const axes = pool.varying();
  const ranges = start.map((weight) => Math.max(reach, Math.abs(weight) / 2));
  for (let run = 0; run <= restarts; run++) {
    const weights = start.map((weight, axis) =>
      run > 0 && axes.includes(axis) ? weight + random.within(ranges[axis]! / 2) : weight,
    );
    line.moveTo(weights);
    let score = pool.score(weights);
    for (let sweep = 0, before = -Infinity; sweep < MAX_SWEEPS && score > before + 5 * SMALLEST_GAIN; sweep++) {
      before = score;
      for (const axis of random.permutation(axes.length).map((i) => axes[i]!)) {
        const back = start[axis]! - weights[axis]!;
        const found = line.search(
          weights.map((_, i) => Number(i === axis)),
          back - ranges[axis]!,
          back + ranges[axis]!,
        );
        if (found.score < score + SMALLEST_GAIN) continue;
        line.advance(found.step);
        weights[axis]! += found.step;
        score = found.score;
      }
    }
    for (const [i, weight] of weights.entries()) mean[i]! += weight / (restarts + 1);
  }
  return mean;
}
