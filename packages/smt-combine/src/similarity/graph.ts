import type * as tfjs from '@tensorflow/tfjs';
import { type Trees, VERSIONS } from './batch';
import { EPSILON, type Language, type Network, type Parameters } from './network';

/** The `@tensorflow/tfjs` module, with a back end ready. */
export type TensorFlow = typeof tfjs;
type Tensor = tfjs.Tensor;

/** The share of the reconstruction error in the loss. */
const ALPHA = 0.125;

/** A batch's phrases in one language: [phrases, width, d] for each version, and the mask [phrases, width]. */
interface Encoded {
  versions: { vectors: Tensor; keys: Tensor }[];
  mask: Tensor;
  error: Tensor;
}

/** The network of `network.ts` over batches, for training. */
export class Graph {
  private readonly size: number;

  constructor(
    private readonly tf: TensorFlow,
    private readonly parameters: Parameters<Tensor>,
    private readonly score: Network['score'],
  ) {
    this.size = parameters.shared.meaningBias.size;
  }

  /** The true pairs' scores, and the mean loss: a hinge for each spoiled source and target, and the reconstruction error. */
  evaluate(sourceTrees: Trees, targetTrees: Trees): { scores: Tensor; loss: tfjs.Scalar } {
    const { tf, parameters } = this;
    const [source, target] = [this.encode(sourceTrees, parameters.source), this.encode(targetTrees, parameters.target)];
    const scores = this.compare(source, 0, target, 0);
    const hinges: Tensor[] = [];
    for (let version = 1; version < VERSIONS; version++) {
      for (const spoiled of [this.compare(source, version, target, 0), this.compare(source, 0, target, version)]) {
        hinges.push(tf.sum(tf.relu(tf.add(1, tf.sub(spoiled, scores)))));
      }
    }
    const margin = tf.mul(tf.addN(hinges), (1 - ALPHA) / (VERSIONS - 1));
    return { scores, loss: tf.div(tf.add(margin, tf.mul(tf.add(source.error, target.error), ALPHA)), scores.size) };
  }

  private encode({ words, levels, genuine, nodes, mask, width }: Trees, language: Language<Tensor>): Encoded {
    const { tf, size } = this;
    let vectors = this.rows(language.embeddings, words);
    let error: Tensor = tf.scalar(0);
    levels.forEach((level, height) => {
      const children = tf.reshape(this.rows(vectors, level), [-1, 2 * size]);
      const parents = this.unit(this.layer(children, language.merge, language.mergeBias));
      const squares = tf.square(tf.sub(this.layer(parents, language.split, language.splitBias), children));
      error = tf.add(error, tf.sum(tf.mul(tf.sum(squares, 1), genuine[height]!)));
      vectors = tf.concat([vectors, parents]);
    });
    const keys = this.layer(vectors, language.attention, this.parameters.shared.attentionBias);
    const versions = Array.from({ length: VERSIONS }, (_, version) => {
      const own = nodes.slice(version * mask.length, (version + 1) * mask.length);
      const take = (table: Tensor): Tensor => tf.reshape(this.rows(table, own), [-1, width, size]);
      return { vectors: take(vectors), keys: take(keys) };
    });
    return { versions, mask: tf.tensor(mask, [mask.length / width, width]), error };
  }

  private compare(source: Encoded, sourceVersion: number, target: Encoded, targetVersion: number): Tensor {
    const { tf, parameters } = this;
    const [rows, columns] = [source.versions[sourceVersion]!, target.versions[targetVersion]!];
    const matches = tf.sigmoid(tf.matMul(rows.keys, columns.keys, false, true));
    const sumOver = (axis: 1 | 2, { mask }: Encoded): Tensor =>
      tf.div(tf.sum(tf.mul(matches, tf.expandDims(mask, 3 - axis)), axis), tf.sum(mask, 1, true));
    const pool = (vectors: Tensor, logits: Tensor, { mask }: Encoded, meaning: Tensor): Tensor => {
      const weights = tf.mul(tf.exp(logits), mask);
      const mean = tf.matMul(tf.expandDims(tf.div(weights, tf.sum(weights, 1, true)), 1), vectors);
      return this.layer(tf.reshape(mean, [-1, this.size]), meaning, parameters.shared.meaningBias);
    };
    const first = pool(rows.vectors, sumOver(2, target), source, parameters.source.meaning);
    const second = pool(columns.vectors, sumOver(1, source), target, parameters.target.meaning);
    if (this.score === 'cosine') return tf.sum(tf.mul(this.unit(first), this.unit(second)), 1);
    return tf.sum(tf.mul(tf.matMul(first, parameters.shared.bilinear), second), 1);
  }

  private layer(input: Tensor, weights: Tensor, bias: Tensor): Tensor {
    const { tf } = this;
    return tf.tanh(tf.add(tf.matMul(input, tf.transpose(weights)), bias));
  }

  private unit(vectors: Tensor): Tensor {
    const { tf } = this;
    return tf.div(vectors, tf.sqrt(tf.add(tf.sum(tf.square(vectors), 1, true), EPSILON)));
  }

  /** `gather`, with a gradient of our own, since the WASM back end has none for it. */
  private rows(table: Tensor, indices: number[]): Tensor {
    const { tf, size } = this;
    const { shape, size: length } = table;
    const gradFunc = (above: Tensor): Tensor => {
      const values = above.dataSync();
      const sums = new Float32Array(length);
      indices.forEach((row, i) => {
        for (let k = 0; k < size; k++) sums[row * size + k]! += values[i * size + k]!;
      });
      return tf.tensor(sums, shape);
    };
    return tf.customGrad((input) => ({ value: tf.gather(input as Tensor, tf.tensor1d(indices, 'int32')), gradFunc }))(
      table,
    );
  }
}
