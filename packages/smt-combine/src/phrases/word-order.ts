import type { Corpus } from '../align/corpus';
import { hashPair } from '../util/pair-index';
import { Random } from '../util/random';
import { type Rows, rowAt, rowCount } from '../util/rows';
import { AlignmentGrid } from './extract';

/** Words further apart than this are not compared. */
export const ORDER_WINDOW = 16;
const RATE = 0.1;
const FEATURES = 18;
const [BEFORE, AFTER] = [1, 2];

const hashText = (text: string): number => [...text].reduce((hash, each) => hashPair(hash, each.codePointAt(0)!), 7);

/** A word's identity, and its ending, which stands in for its part of speech. */
interface Shape {
  word: number;
  ending: number;
  /** Whether it is a punctuation mark or, as a suffix is, begins with one. */
  marks: boolean;
  stops: boolean;
}

function shapeOf(token: string): Shape {
  const marks = /^[^\p{L}\p{N}⟦]/u.test(token);
  return {
    word: hashText(token),
    ending: hashText(token.slice(marks ? 0 : -2)),
    marks,
    stops: /^\p{P}+$/u.test(token),
  };
}

const edge = (id: number): Shape => ({ word: id, ending: id, marks: false, stops: false });

/** Visits each two positions in the window with the hashes of their features, in an array that is reused. */
function eachPair(shapes: readonly Shape[], visit: (i: number, k: number, features: Int32Array) => void): void {
  const features = new Int32Array(FEATURES);
  const padded = [edge(BEFORE), ...shapes, edge(AFTER)];
  // How far each word is from the end of its clause.
  const remaining = padded.map(() => 0);
  for (let i = shapes.length; i > 0; i--) remaining[i] = padded[i]!.stops ? 0 : Math.min(4, remaining[i + 1]! + 1);
  for (let i = 1; i <= shapes.length; i++) {
    const [previous, left, second] = [padded[i - 1]!, padded[i]!, padded[i + 1]!];
    let stops = 0;
    let mark = 0;
    let firstMark = 0;
    for (let k = i + 1; k <= Math.min(shapes.length, i + ORDER_WINDOW); k++) {
      const right = padded[k]!;
      const next = padded[k + 1]!;
      const distance = 32 - Math.clz32(k - i);
      const place = 2 * remaining[k]! + stops;
      features[0] = hashPair(16 * distance + place, remaining[i]!);
      features[1] = hashPair(left.word, stops);
      features[2] = hashPair(right.word, stops);
      features[3] = hashPair(left.word, right.word);
      features[4] = hashPair(left.word, place);
      features[5] = hashPair(right.word, 16 * distance + place);
      features[6] = hashPair(right.word, next.word);
      features[7] = hashPair(left.word, second.word);
      features[8] = hashPair(hashPair(left.ending, right.ending), stops);
      features[9] = hashPair(hashPair(right.ending, next.ending), place);
      features[10] = hashPair(padded[k - 1]!.word, right.word);
      features[11] = hashPair(hashPair(second.ending, next.ending), distance);
      features[12] = hashPair(previous.ending, left.word);
      features[13] = hashPair(mark, place);
      features[14] = hashPair(mark, right.word);
      features[15] = hashPair(hashPair(firstMark, mark), next.ending);
      features[16] = hashPair(hashPair(padded[k - 1]!.ending, distance), place);
      features[17] = hashPair(firstMark, left.word);
      visit(i - 1, k - 1, features);
      if (right.stops) stops = 1;
      if (right.marks) mark = right.word;
      firstMark ||= mark;
    }
  }
}

/** Replaces the hashes by their places in `weights`, and returns the probability that the two words swap. */
function predict(weights: Float32Array, features: Int32Array): number {
  let sum = 0;
  for (let f = 0; f < FEATURES; f++) {
    features[f] = hashPair(features[f]!, f) & (weights.length - 1);
    sum += weights[features[f]!]!;
  }
  return 1 / (1 + Math.exp(-Math.max(-12, Math.min(12, sum))));
}

/**
 * Learns whether the translations of two source words swap places (Tromble and Eisner 2009), by logistic regression on
 * hashed features. It sees the long moves, such as a final verb's, that a phrase's orientation cannot.
 */
export function trainWordOrder({ source, target }: Corpus, links: Rows): Float32Array {
  const weights = new Float32Array(2 ** Math.min(22, Math.ceil(Math.log2(4 * source.values.length + 256))));
  const squares = new Float32Array(weights.length).fill(0.1);
  const shapes = source.words.map(shapeOf);
  const grid = new AlignmentGrid();
  const { firstTarget, lastTarget } = grid;
  const random = new Random(1);
  const learn = (i: number, k: number, features: Int32Array): void => {
    if (lastTarget[i]! < 0 || lastTarget[k]! < 0) return;
    const swapped = firstTarget[k]! + lastTarget[k]! < firstTarget[i]! + lastTarget[i]!;
    const error = Number(swapped) - predict(weights, features);
    for (let f = 0; f < FEATURES; f++) {
      const at = features[f]!;
      squares[at]! += error * error;
      weights[at]! += (RATE * error) / Math.sqrt(squares[at]!);
    }
  };
  for (const s of random.permutation(rowCount(links))) {
    const words = Array.from(rowAt(source, s), (word) => shapes[word]!);
    grid.load(rowAt(links, s), words.length, rowAt(target, s).length);
    eachPair(words, learn);
  }
  return weights;
}

/** At `i * length + k`, the log probability that word i is translated before word k; 0 outside the window. */
export function orderScores(weights: Float32Array | undefined, tokens: readonly string[]): Float32Array {
  const { length } = tokens;
  const scores = new Float32Array(length * length);
  if (!weights) return scores;
  eachPair(tokens.map(shapeOf), (i, k, features) => {
    const swap = predict(weights, features);
    scores[i * length + k] = Math.log(1 - swap);
    scores[k * length + i] = Math.log(swap);
  });
  return scores;
}
