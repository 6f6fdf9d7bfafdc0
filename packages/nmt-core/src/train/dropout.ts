import { type Random, seededRandom } from './random';

/** How many places in the pool a mask can start at. */
const STARTS = 2 ** 20;

/** Dropout masks as windows on one seeded pool, which is many times faster than drawing each value. */
export class DropoutMasks {
  readonly #pool: Random;
  #values = new Float32Array(0);

  constructor(
    readonly rate: number,
    seed: number,
  ) {
    this.#pool = seededRandom(seed, -1);
  }

  /** `size` values: 0 at the dropout rate, and otherwise what keeps the mean at 1. */
  take(size: number, random: Random): Float32Array {
    const old = this.#values;
    if (old.length < STARTS + size) {
      this.#values = new Float32Array(STARTS + size);
      this.#values.set(old);
      for (let i = old.length; i < STARTS + size; i++)
        this.#values[i] = this.#pool() < this.rate ? 0 : 1 / (1 - this.rate);
    }
    const start = Math.floor(random() * STARTS);
    return this.#values.subarray(start, start + size);
  }
}
