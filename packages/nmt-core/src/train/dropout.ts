import * as tf from '@tensorflow/tfjs';
import { type Random, seededRandom } from './random';

/** How many places in the pool a mask can start at. */
const STARTS = 2 ** 20;

/** Dropout masks as windows on one seeded pool, which is many times faster than drawing each value. */
export class DropoutMasks {
  #pool: tf.Tensor1D | undefined;

  constructor(
    readonly rate: number,
    private readonly seed: number,
  ) {}

  /** `size` values: 0 at the dropout rate, and otherwise what keeps the mean at 1. */
  take(size: number, random: Random): tf.Tensor {
    if (!this.#pool || this.#pool.size < STARTS + size) {
      const draw = seededRandom(this.seed, -1);
      const values = new Float32Array(2 * (STARTS + size)).map(() => (draw() < this.rate ? 0 : 1 / (1 - this.rate)));
      this.dispose();
      this.#pool = tf.keep(tf.tensor1d(values));
    }
    return tf.slice(this.#pool, Math.floor(random() * STARTS), size);
  }

  dispose(): void {
    this.#pool?.dispose();
  }
}
