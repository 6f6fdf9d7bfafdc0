import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';

export class Random {
  private readonly generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** Uniform between `-size` and `size`. */
  within(size: number): number {
    return size * (2 * uniformFloat32(this.generator) - 1);
  }

  below(limit: number): number {
    return Math.floor(limit * uniformFloat32(this.generator));
  }

  /** The numbers below `length` in a random order. */
  permutation(length: number): Int32Array {
    const order = new Int32Array(length);
    for (let i = 0; i < length; i++) {
      const j = this.below(i + 1);
      order[i] = order[j]!;
      order[j] = i;
    }
    return order;
  }
}
