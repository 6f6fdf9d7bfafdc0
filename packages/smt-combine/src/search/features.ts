import { REORDERING_SCORES } from '../phrases/table';

/** Features, or their weights, by name. Signs are as in Moses. */
export type Features = Record<string, number[]>;

// Places in a feature vector. It ends with a phrase pair's own scores, however many there are.
export const [LANGUAGE_MODEL, WORDS, PHRASES, DISTORTION, UNKNOWN, SIMILARITY, KEPT_ORDER, SWAPPED_ORDER, TABLE] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];

const GROUPS = {
  languageModel: LANGUAGE_MODEL,
  words: WORDS,
  phrases: PHRASES,
  distortion: DISTORTION,
  unknown: UNKNOWN,
  similarity: SIMILARITY,
  wordOrder: KEPT_ORDER,
  reordering: TABLE,
  translation: TABLE + REORDERING_SCORES,
};

const RANGES = Object.entries(GROUPS).map(([name, start], i, all) => ({ name, start, end: all[i + 1]?.[1] }));

export function nameFeatures(vector: readonly number[]): Features {
  const features: Features = {};
  for (const { name, start, end } of RANGES) features[name] = vector.slice(start, end);
  return features;
}

/** The weights of a model whose phrase pairs have `width` scores. What `named` leaves out gets a starting value. */
export function weightVector(width: number, named: Features = {}): number[] {
  const weights: Features = {
    languageModel: [0.4],
    words: [-0.6],
    phrases: [0.2],
    distortion: [0.08],
    unknown: [1],
    similarity: [0],
    wordOrder: [0.3, 0.15],
    reordering: Array(REORDERING_SCORES).fill(0.25),
    translation: Array.from({ length: width - REORDERING_SCORES }, (_, i) => [0.3, 0.2, 0.3, 0.05][i] ?? 0.2),
  };
  for (const [name, values] of Object.entries(named)) {
    if (!Object.hasOwn(weights, name))
      throw new RangeError(`"${name}" is not among the features ${Object.keys(weights)}`);
    const { length } = weights[name]!;
    if (values.length !== length) throw new RangeError(`"${name}" needs ${length} weight(s), not ${values.length}`);
    weights[name] = values;
  }
  return Object.values(weights).flat();
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[offset + i]!;
  return sum;
}
