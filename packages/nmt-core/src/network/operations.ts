export const NORM_EPSILON = 1e-6;

export const SOURCE_EMBEDDING = 'encoder.embedding';
export const TARGET_EMBEDDING = 'decoder.embedding';

/** A recurrence along each sequence. */
export interface Scan<Rows, Tokens, View> {
  tokens: Tokens;
  /** Shows each token its own sequence, or its prefix. */
  sequence: View;
  /** How many matrices of the model's width a token hands to the next. They start at zero. */
  states: number;
  backward?: boolean;
  /** What a decoder's step attends to. A decoder's states are cached, so a later call goes on from them. */
  source?: View;
  /** The next states of some tokens, from their rows of the input, their states, and their part of `source`. */
  step(input: Rows, states: Rows[], source: View): Rows[];
}

/**
 * What an architecture may compute with. TensorFlow.js implements it for training, the WASM kernels for decoding.
 *
 * - `Rows` is a matrix with one row a token.
 * - `Tokens` is those tokens' ids and positions.
 * - `View` says which rows each query may attend to.
 */
export interface Operations<Rows, Tokens, View> {
  /** table[id] × √width, plus the position's encoding if `positioned`. */
  embed(table: string, tokens: Tokens, positioned: boolean): Rows;
  /** Root-mean-square normalisation, times the named gain. */
  normalize(gain: string, x: Rows): Rows;
  /** x × weightᵀ. */
  linear(weight: string, x: Rows, activation?: 'relu'): Rows;
  add(a: Rows, b: Rows): Rows;
  tanh(x: Rows): Rows;
  /** Dropout, which only training applies. */
  drop(x: Rows): Rows;
  /** Appends `x` to what earlier steps put in `slot`, and returns it all. */
  cache(slot: number, x: Rows): Rows;
  /** Scaled dot-product attention. */
  attend(queries: Rows, memory: Memory<Rows>, view: View, heads: number): Rows;
  /** An LSTM's output and next cell. `gates` is [tokens, 4 × width]: input, forget, output, candidate. */
  lstm(bias: string, gates: Rows, cell: Rows): [output: Rows, cell: Rows];
  /** The first state of every token. */
  scan(x: Rows, scan: Scan<Rows, Tokens, View>): Rows;
}

/** What attention looks at: [tokens, width] each. */
export interface Memory<Rows> {
  keys: Rows;
  values: Rows;
}

export interface Network<Rows, Tokens, View> {
  /** The source as each attention of the decoder sees it. */
  encode(tokens: Tokens, view: View): Memory<Rows>[];
  /** [tokens, width]; its product with the target embedding is the next token's logits. */
  decode(tokens: Tokens, prefixView: View, source: readonly Memory<Rows>[], sourceView: View): Rows;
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
