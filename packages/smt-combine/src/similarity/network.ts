import type { PhraseScorer } from '../search/options';
import { List } from '../util/list';
import { PairIndex } from '../util/pair-index';

export const SCORES = ['bilinear', 'cosine'] as const;

/** One language's parameters, for vectors of d numbers. A matrix has a row for each output. */
export interface Language<Values> {
  /** [words, d] */
  embeddings: Values;
  /** [d, 2d] and [d]: two children to their parent. */
  merge: Values;
  mergeBias: Values;
  /** [2d, d] and [2d]: a parent back to its children. */
  split: Values;
  splitBias: Values;
  /** [d, d] */
  attention: Values;
  /** [d, d]: a phrase to the space that the languages share. */
  meaning: Values;
}

export interface Parameters<Values> {
  source: Language<Values>;
  target: Language<Values>;
  /** [d], [d] and [d, d] */
  shared: { attentionBias: Values; meaningBias: Values; bilinear: Values };
}

/** BattRAE (Zhang et al. 2017): a recursive autoencoder for each language, and attention between their nodes. */
export interface Network extends Parameters<Float32Array> {
  score: (typeof SCORES)[number];
}

/** Keeps a division by a vector's length finite. */
export const EPSILON = 1e-6;
const CACHED_NODES = 50_000;

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

function product(a: Float32Array, from: number, b: Float32Array, at: number, length: number): number {
  let sum = 0;
  for (let k = 0; k < length; k++) sum += a[from + k]! * b[at + k]!;
  return sum;
}

/** Writes tanh(Wx + b). */
function layer(weights: Float32Array, bias: Float32Array, input: Float32Array, output: Float32Array): void {
  const { length } = input;
  for (let i = 0; i < bias.length; i++) {
    output[i] = 2 * sigmoid(2 * (bias[i]! + product(weights, i * length, input, 0, length))) - 1;
  }
}

/** The binary trees of one language's phrases. Phrases share their nodes, so each is worked out once. */
export class Forest {
  /** A node's children. A leaf has -1 and its word. */
  readonly nodes = new PairIndex();
  readonly vectors = new List(Float32Array);
  private readonly errors = new List(Float32Array);
  private readonly children: Float32Array;
  private readonly rebuilt: Float32Array;

  constructor(private readonly language: Language<Float32Array>) {
    this.children = new Float32Array(language.splitBias.length);
    this.rebuilt = new Float32Array(language.splitBias.length);
  }

  /** A phrase's 2n - 1 nodes, children first. The two neighbours that are rebuilt best are merged first. */
  parse(words: readonly number[]): number[] {
    const nodes = words.map((word) => this.node(-1, word));
    const row = [...nodes];
    while (row.length > 1) {
      const parents = row.slice(1).map((right, i) => this.node(row[i]!, right));
      const { data } = this.errors;
      const best = parents.reduce((at, parent, i) => (data[parent]! < data[parents[at]!]! ? i : at), 0);
      row.splice(best, 2, parents[best]!);
      nodes.push(parents[best]!);
    }
    return nodes;
  }

  vector(node: number): Float32Array {
    const size = this.language.mergeBias.length;
    return this.vectors.data.subarray(node * size, (node + 1) * size);
  }

  private node(left: number, right: number): number {
    const node = this.nodes.add(left, right);
    if (node < this.errors.length) return node;
    const { language, children, rebuilt } = this;
    const size = language.mergeBias.length;
    this.vectors.extend(size);
    const vector = this.vector(node);
    let error = 0;
    if (left < 0) vector.set(language.embeddings.subarray(right * size, (right + 1) * size));
    else {
      children.set(this.vector(left));
      children.set(this.vector(right), size);
      layer(language.merge, language.mergeBias, children, vector);
      const length = Math.sqrt(product(vector, 0, vector, 0, size) + EPSILON);
      for (let k = 0; k < size; k++) vector[k]! /= length;
      layer(language.split, language.splitBias, vector, rebuilt);
      for (let k = 0; k < 2 * size; k++) error += (rebuilt[k]! - children[k]!) ** 2;
    }
    return this.errors.push(error);
  }
}

/** A phrase's node vectors, and their images in the attention space. */
type Phrase = { vector: Float32Array; key: Float32Array }[];

function createEncoder(language: Language<Float32Array>, bias: Float32Array): (words: readonly number[]) => Phrase {
  let forest = new Forest(language);
  let known = new Map<number, Phrase[number]>();
  return (words) => {
    if (forest.nodes.size > CACHED_NODES) [forest, known] = [new Forest(language), new Map()];
    return forest.parse(words).map((node) => {
      let entry = known.get(node);
      if (!entry) {
        entry = { vector: forest.vector(node), key: new Float32Array(bias.length) };
        layer(language.attention, bias, entry.vector, entry.key);
        known.set(node, entry);
      }
      return entry;
    });
  };
}

/** Scores phrase pairs without a tensor library. A pair with no target words scores 0. */
export function createPhraseScorer({ source, target, shared, score }: Network): PhraseScorer {
  const size = shared.meaningBias.length;
  const encodeSource = createEncoder(source, shared.attentionBias);
  const encodeTarget = createEncoder(target, shared.attentionBias);
  const [mean, first, second] = [new Float32Array(size), new Float32Array(size), new Float32Array(size)];
  const pool = (phrase: Phrase, logits: number[], meaning: Float32Array, into: Float32Array): void => {
    const weights = logits.map(Math.exp);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    mean.fill(0);
    phrase.forEach(({ vector }, i) => {
      const share = weights[i]! / total;
      for (let k = 0; k < size; k++) mean[k]! += share * vector[k]!;
    });
    layer(meaning, shared.meaningBias, mean, into);
  };
  const dot = (a: Float32Array, b: Float32Array): number => product(a, 0, b, 0, size);

  return (sourceWords) => {
    const rows = encodeSource(sourceWords);
    return (targetWords) => {
      if (targetWords.length === 0) return 0;
      const columns = encodeTarget(targetWords);
      const [rowMeans, columnMeans] = [rows.map(() => 0), columns.map(() => 0)];
      for (let i = 0; i < rows.length; i++) {
        for (let j = 0; j < columns.length; j++) {
          const match = sigmoid(dot(rows[i]!.key, columns[j]!.key));
          rowMeans[i]! += match / columns.length;
          columnMeans[j]! += match / rows.length;
        }
      }
      pool(rows, rowMeans, source.meaning, first);
      pool(columns, columnMeans, target.meaning, second);
      if (score === 'cosine')
        return dot(first, second) / Math.sqrt((dot(first, first) + EPSILON) * (dot(second, second) + EPSILON));
      return first.reduce((sum, value, i) => sum + value * product(shared.bilinear, i * size, second, 0, size), 0);
    };
  };
}
