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

/** The coefficients of Muon's Newton–Schulz iteration (Jordan et al. 2024). */
const NEWTON_SCHULZ = [3.4445, -4.775, 2.0315] as const;

/** Pushes the singular values of each matrix in a stack [count, rows, columns] towards 1. */
function orthogonalize(stack: tf.Tensor): tf.Tensor {
  const [, rows = 0, columns = 0] = stack.shape;
  const flip = (x: tf.Tensor): tf.Tensor => tf.transpose(x, [0, 2, 1]);
  if (rows > columns) return flip(orthogonalize(flip(stack)));
  const [a, b, c] = NEWTON_SCHULZ;
  const identity = tf.mul(tf.eye(rows), a);
  let x = tf.mul(stack, tf.rsqrt(tf.add(tf.sum(tf.square(stack), [1, 2], true), EPSILON ** 2)));
  for (let i = 0; i < 5; i++) {
    const gram = tf.matMul(x, flip(x));
    x = tf.matMul(tf.add(tf.add(tf.mul(gram, b), tf.matMul(tf.mul(gram, c), gram)), identity), x);
  }
  return x;
}

/**
 * Muon for the matrices inside the network and Adam for the embeddings and gains, with state that can be saved. Muon
 * learns rare words in far fewer updates, which matters most on a CPU.
 */
export class Optimizer {
  /** Each parameter under its name, and its moments under `name.mean` and, for Adam, `name.variance`. */
  readonly #state = new Map<string, tf.Tensor>();
  readonly #names: string[];
  /** Muon's parameters by shape, so that each shape is one stack. */
  readonly #matrices = new Map<string, string[]>();

  /** `saved` holds the parameters, and their moments too when training goes on. */
  constructor(names: Iterable<string>, saved: Tensors) {
    this.#names = [...names];
    for (const name of this.#names) {
      const { shape } = saved.get(name)!;
      const inner = shape.length === 2 && !name.endsWith('.embedding');
      if (inner) this.#matrices.set(String(shape), [...(this.#matrices.get(String(shape)) ?? []), name]);
      for (const key of [name, `${name}.mean`, ...(inner ? [] : [`${name}.variance`])]) {
        const data = saved.get(key)?.data;
        this.#state.set(key, tf.tensor(data ? Float32Array.from(data) : new Float32Array(elementCount(shape)), shape));
      }
    }
  }

  /** Takes update number `update` (from 1) down the gradient of `loss`, and returns the loss before it. */
  step(loss: (parameters: Parameters) => tf.Scalar, learningRate: number, update: number): number {
    return tf.tidy(() => {
      const { value, grads } = tf.valueAndGrads(() => loss(this.#state))(
        this.#names.map((name) => this.#state.get(name)!),
      );
      const gradients = new Map(this.#names.map((name, i) => [name, grads[i]!]));
      for (const [name, gradient] of gradients) {
        if (this.#state.has(`${name}.variance`)) tf.tidy(() => this.#adam(name, gradient, learningRate, update));
      }
      for (const names of this.#matrices.values()) tf.tidy(() => this.#muon(names, gradients, learningRate));
      return value.dataSync()[0]!;
    });
  }

  #adam(name: string, gradient: tf.Tensor, learningRate: number, update: number): void {
    const rate = (learningRate * Math.sqrt(1 - BETA_2 ** update)) / (1 - BETA_1 ** update);
    // The moments are stored divided by 1 − β, which saves two passes.
    const mean = this.#replace(`${name}.mean`, (old) => tf.add(tf.mul(old, BETA_1), gradient));
    const variance = this.#replace(`${name}.variance`, (old) => tf.add(tf.mul(old, BETA_2), tf.square(gradient)));
    const direction = tf.mul(mean, tf.rsqrt(tf.add(variance, EPSILON ** 2 / (1 - BETA_2))));
    this.#replace(name, (old) => tf.sub(old, tf.mul(direction, (rate * (1 - BETA_1)) / Math.sqrt(1 - BETA_2))));
  }

  #muon(names: readonly string[], gradients: Parameters, learningRate: number): void {
    const momenta = names.map((name) =>
      this.#replace(`${name}.mean`, (old) => tf.add(tf.mul(old, BETA_1), gradients.get(name)!)),
    );
    // This scale gives the update the typical size of Adam's (Liu et al. 2025), so one learning rate serves both.
    const scale = 0.2 * learningRate * Math.sqrt(Math.max(...momenta[0]!.shape));
    const changes = tf.unstack(tf.mul(orthogonalize(tf.stack(momenta)), scale));
    for (const [i, name] of names.entries()) this.#replace(name, (old) => tf.sub(old, changes[i]!));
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
