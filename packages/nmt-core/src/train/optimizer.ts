import * as tf from '@tensorflow/tfjs';
import { elementCount, type Tensors } from '../model/safetensors';
import type { Parameters } from './operations';
import type { Random } from './random';

const BETA_1 = 0.9;
const BETA_2 = 0.98;
const EPSILON = 1e-8;

/** Gains are 1. Matrices are uniform with variance 1/inputs, less where they write to the residual stream. */
export function initialWeights(shapes: ReadonlyMap<string, number[]>, random: Random): Tensors {
  const weights: Tensors = new Map();
  for (const [name, shape] of shapes) {
    const inputs = shape[1];
    const data = new Float32Array(elementCount(shape)).fill(1);
    if (inputs !== undefined) {
      const limit = Math.sqrt(3 / inputs) * (name.endsWith('.output') ? 0.3 : 1);
      for (let i = 0; i < data.length; i++) data[i] = (2 * random() - 1) * limit;
    }
    weights.set(name, { shape, data });
  }
  return weights;
}

/** Adam over named parameters, with state that can be saved. */
export class Optimizer {
  /** Each parameter under its name, and its moments under `name.mean` and `name.variance`. */
  readonly #state = new Map<string, tf.Tensor>();
  readonly #names: string[];

  /** `saved` holds the parameters, and their moments too when training goes on. */
  constructor(names: Iterable<string>, saved: Tensors) {
    this.#names = [...names];
    for (const name of this.#names) {
      const { shape } = saved.get(name)!;
      for (const key of [name, `${name}.mean`, `${name}.variance`]) {
        const data = saved.get(key)?.data;
        this.#state.set(key, tf.tensor(data ? Float32Array.from(data) : new Float32Array(elementCount(shape)), shape));
      }
    }
  }

  /** Takes update number `update` (from 1) down the gradient of `loss`, and returns the loss before it. */
  step(loss: (parameters: Parameters) => tf.Scalar, learningRate: number, update: number): number {
    const rate = (learningRate * Math.sqrt(1 - BETA_2 ** update)) / (1 - BETA_1 ** update);
    return tf.tidy(() => {
      const { value, grads } = tf.valueAndGrads(() => loss(this.#state))(
        this.#names.map((name) => this.#state.get(name)!),
      );
      for (const [i, name] of this.#names.entries()) {
        tf.tidy(() => {
          // The moments are stored divided by 1 − β, which saves two passes.
          const mean = this.#replace(`${name}.mean`, (old) => tf.add(tf.mul(old, BETA_1), grads[i]!));
          const variance = this.#replace(`${name}.variance`, (old) =>
            tf.add(tf.mul(old, BETA_2), tf.square(grads[i]!)),
          );
          const direction = tf.mul(mean, tf.rsqrt(tf.add(variance, EPSILON ** 2 / (1 - BETA_2))));
          this.#replace(name, (old) => tf.sub(old, tf.mul(direction, (rate * (1 - BETA_1)) / Math.sqrt(1 - BETA_2))));
        });
      }
      return value.dataSync()[0]!;
    });
  }

  weights(): Tensors {
    return this.#download(this.#names);
  }

  state(): Tensors {
    return this.#download([...this.#state.keys()]);
  }

  dispose(): void {
    tf.dispose([...this.#state.values()]);
  }

  #replace(key: string, next: (old: tf.Tensor) => tf.Tensor): tf.Tensor {
    const old = this.#state.get(key)!;
    const tensor = tf.keep(next(old));
    this.#state.set(key, tensor);
    old.dispose();
    return tensor;
  }

  #download(keys: readonly string[]): Tensors {
    return new Map(
      keys.map((key) => {
        const tensor = this.#state.get(key)!;
        return [key, { shape: tensor.shape, data: tensor.dataSync<'float32'>() }];
      }),
    );
  }
}
