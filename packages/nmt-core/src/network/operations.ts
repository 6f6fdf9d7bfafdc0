export const NORM_EPSILON = 1e-6;

/**
 * What an architecture may compute with. TensorFlow.js implements it for training, the WASM kernels for decoding.
 *
 * - `Rows` is a matrix with one row a token.
 * - `Tokens` is those tokens' ids and positions.
 * - `View` says which rows each query may attend to.
 */
export interface Operations<Rows, Tokens, View> {
  /** table[id] × √width + the position's encoding. */
  embed(table: string, tokens: Tokens): Rows;
  /** Root-mean-square normalisation, times the named gain. */
  normalize(gain: string, x: Rows): Rows;
  /** x × weightᵀ. */
  linear(weight: string, x: Rows, activation?: 'relu'): Rows;
  /** x + update, with dropout on the update in training. */
  residual(x: Rows, update: Rows): Rows;
  /** Appends `x` to what earlier steps put in `slot`, and returns it all. */
  cache(slot: number, x: Rows): Rows;
  attend(queries: Rows, keys: Rows, values: Rows, view: View): Rows;
}

/** The sinusoids of Vaswani et al., sines in the first half and cosines in the second. */
export function positionEncoding(position: number, width: number): Float32Array {
  const half = width / 2;
  const encoding = new Float32Array(width);
  for (let i = 0; i < half; i++) {
    const angle = position / 10000 ** (i / half);
    encoding[i] = Math.sin(angle);
    encoding[half + i] = Math.cos(angle);
  }
  return encoding;
}
