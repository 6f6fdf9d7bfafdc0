import * as tf from '@tensorflow/tfjs';
import { elementCount, type Tensors } from '../model/safetensors';
import type { Arithmetic } from './arithmetic';
import type { Parameters } from './operations';
import type { Random } from './random';

const BETA_1 = 0.9;
const BETA_2 = 0.98;
const EPSILON = 1e-8;

/**
 * Gains and the biases of forget gates are 1, other biases 0. Matrices are uniform with variance 1/inputs, less where
 * they write to the residual stream.
 */
export function initialWeights(shapes: ReadonlyMap<string, number[]>, random: Random): Tensors {
  const weights: Tensors = new Map();
  for (const [name, shape] of shapes) {
    const inputs = shape[1];
    const data = new Float32Array(elementCount(shape)).fill(1);
    if (name.endsWith('.bias')) data.fill(0).fill(1, data.length / 4, data.length / 2);
    if (inputs !== undefined) {
      const limit = Math.sqrt(3 / inputs) * (name.endsWith('.output') ? 0.3 : 1);
      for (let i = 0; i < data.length; i++) data[i] = (2 * random() - 1) * limit;
    }
    weights.set(name, { shape, data });
  }
  return weights;
}

/**
 * The odd quintics (a, b, c) of three Newton–Schulz rounds, each the nearest to 1 on the range that the last one left.
 * Together they take any value from 0.012 to 1 to within 0.24 of 1, at 60% of the cost of Muon's usual five.
 */
const ROUNDS = [
  [7.2374, -19.6196, 13.7868],
  [3.7473, -3.0904, 0.6759],
  [2.5435, -1.8219, 0.4102],
] as const;

const inverseNorm = (stack: tf.Tensor): tf.Tensor =>
  tf.rsqrt(tf.add(tf.sum(tf.square(stack), [1, 2], true), EPSILON ** 2));

/** Pushes the singular values of each matrix in a stack [count, rows, columns] towards 1, by X ← (a + bG + cG²) X with G = XXᵀ. */
function orthogonalize({ narrow, widen, multiply }: Arithmetic, stack: tf.Tensor): tf.Tensor {
  const [, rows = 0, columns = 0] = stack.shape;
  const tall = rows > columns;
  const identity = tf.eye(Math.min(rows, columns));
  let x = narrow(tf.mul(stack, inverseNorm(stack)));
  for (const [round, [a, b, c]] of ROUNDS.entries()) {
    let gram = widen(multiply(x, x, tall, !tall));
    // The norm of G bounds the largest singular value more tightly than that of X does.
    const scale = round === 0 ? inverseNorm(gram) : undefined;
    if (scale) gram = tf.mul(gram, scale);
    const inner = narrow(tf.add(tf.mul(gram, c), tf.mul(identity, b)));
    let factor = tf.add(widen(multiply(narrow(gram), inner)), tf.mul(identity, a));
    if (scale) factor = tf.mul(factor, tf.sqrt(scale));
    x = tall ? multiply(x, narrow(factor)) : multiply(narrow(factor), x);
  }
  return widen(x);
}

/**
 * Muon for the matrices inside the network and Adam for the embeddings and gains, with state that can be saved. Muon
 * learns rare words in far fewer updates, which matters most on a CPU. Weight decay is decoupled, and spares vectors.
 */
export class Optimizer {
  /** Each parameter under its name, and its moments under `name.mean` and, for Adam, `name.variance`. */
  readonly #state = new Map<string, tf.Tensor>();
  readonly #names: string[];
  /** Muon's parameters by shape, so that each shape is one stack. */
  readonly #matrices = new Map<string, string[]>();

  /** `saved` holds the parameters, and their moments too when training goes on. */
  constructor(
    names: Iterable<string>,
    saved: Tensors,
    private readonly arithmetic: Arithmetic,
    private readonly weightDecay: number,
  ) {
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
  async step(loss: (parameters: Parameters) => tf.Scalar, learningRate: number, update: number): Promise<number> {
    const before = tf.tidy(() => {
      const { value, grads } = tf.valueAndGrads(() => loss(this.#state))(
        this.#names.map((name) => this.#state.get(name)!),
      );
      const gradients = new Map(this.#names.map((name, i) => [name, grads[i]!]));
      for (const [name, gradient] of gradients) {
        if (this.#state.has(`${name}.variance`)) tf.tidy(() => this.#adam(name, gradient, learningRate, update));
      }
      for (const names of this.#matrices.values()) tf.tidy(() => this.#muon(names, gradients, learningRate));
      return value;
    });
    const [value] = await before.data();
    before.dispose();
    return value!;
  }

  #adam(name: string, gradient: tf.Tensor, learningRate: number, update: number): void {
    const rate = (learningRate * Math.sqrt(1 - BETA_2 ** update)) / (1 - BETA_1 ** update);
    // The moments are stored divided by 1 − β, which saves two passes.
    const mean = this.#replace(`${name}.mean`, (old) => tf.add(tf.mul(old, BETA_1), gradient));
    const variance = this.#replace(`${name}.variance`, (old) => tf.add(tf.mul(old, BETA_2), tf.square(gradient)));
    const direction = tf.mul(mean, tf.rsqrt(tf.add(variance, EPSILON ** 2 / (1 - BETA_2))));
    this.#move(name, tf.mul(direction, (rate * (1 - BETA_1)) / Math.sqrt(1 - BETA_2)), learningRate);
  }

  #muon(names: readonly string[], gradients: Parameters, learningRate: number): void {
    const momenta = names.map((name) =>
      this.#replace(`${name}.mean`, (old) => tf.add(tf.mul(old, BETA_1), gradients.get(name)!)),
    );
    // This scale gives the update the typical size of Adam's (Liu et al. 2025), so one learning rate serves both.
    const scale = 0.2 * learningRate * Math.sqrt(Math.max(...momenta[0]!.shape));
    const changes = tf.unstack(tf.mul(orthogonalize(this.arithmetic, tf.stack(momenta)), scale));
    for (const [i, name] of names.entries()) this.#move(name, changes[i]!, learningRate);
  }

  #move(name: string, change: tf.Tensor, learningRate: number): void {
    const decay = change.rank === 2 ? learningRate * this.weightDecay : 0;
    this.#replace(name, (old) => tf.sub(decay > 0 ? tf.mul(old, 1 - decay) : old, change));
  }

  /** A copy of the parameters and their moments. */
  async state(): Promise<Tensors> {
    const copy: Tensors = new Map();
    for (const [key, tensor] of this.#state)
      copy.set(key, { shape: tensor.shape, data: await tensor.data<'float32'>() });
    return copy;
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
}
