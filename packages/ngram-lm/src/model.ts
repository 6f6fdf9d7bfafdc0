import { END, lowerBound, MARKS, parentOf, START, type Trie, UNKNOWN } from './trie.js';

/**
 * As much of a history as a model can tell apart: an integer from 0 (no history) up to the model's `size`.
 * Equal states give equal scores to every continuation, so a search can merge on them.
 */
export type State = number;

/** The result of reading one token. */
export interface Step {
  logProb: number;
  state: State;
}

/** A back-off n-gram model. Probabilities are natural logs. Get one from `train`, `readArpa` or `unpack`. */
export class NgramModel {
  readonly order: number;
  /** The number of n-grams. */
  readonly size: number;
  /** Tokens by id. The first three are the marks `<unk>`, `<s>` and `</s>`. */
  readonly vocabulary: readonly string[];
  /** The state at the start of a sequence. */
  readonly start: State;
  /** The state with no history, for scoring a fragment. */
  readonly empty: State = 0;
  private readonly ids = new Map<string, number>();
  private readonly contexts: number;
  /** One more than each node's longest proper suffix, worked out when first needed. */
  private readonly suffixes: Int32Array;
  private readonly scratch: Step = { logProb: 0, state: 0 };

  constructor(readonly trie: Trie) {
    this.order = trie.order;
    this.size = trie.tokens.length - 1;
    this.vocabulary = trie.vocabulary;
    this.contexts = trie.backoffs.length;
    this.suffixes = new Int32Array(trie.tokens.length);
    for (let id = MARKS.length; id < trie.vocabulary.length; id++) this.ids.set(trie.vocabulary[id]!, id);
    this.start = this.stateOf(1 + START);
  }

  /** A token's id, or `UNKNOWN`. Scoring by id saves a look-up in an inner loop. */
  id(token: string): number {
    return this.ids.get(token) ?? UNKNOWN;
  }

  /** Reads a token, or its id, after a state. Pass `into` to reuse an object in an inner loop. */
  advance(state: State, token: string | number, into: Step = { logProb: 0, state: 0 }): Step {
    const id = typeof token === 'string' ? this.id(token) : token;
    if (!(id >= 0 && id < this.vocabulary.length && state >= 0 && state < this.contexts)) {
      throw new RangeError(`State ${state} or token id ${id} does not belong to this model.`);
    }
    let logProb = 0;
    let node = this.child(state, id);
    for (let context = state; node < 0; node = this.child(context, id)) {
      logProb += this.trie.backoffs.get(context);
      context = this.suffix(context);
    }
    into.logProb = logProb + this.trie.logProbs.get(node);
    into.state = this.stateOf(node);
    return into;
  }

  /** The log probability of a token, or its id, after a state. */
  logProb(state: State, token: string | number): number {
    return this.advance(state, token, this.scratch).logProb;
  }

  /** The log probability that the sequence ends after a state. */
  end(state: State): number {
    return this.logProb(state, END);
  }

  /** The log probability of a whole sequence, with its end. A string is read by code point. */
  score(tokens: Iterable<string>): number {
    let state = this.start;
    let total = 0;
    for (const token of tokens) {
      const step = this.advance(state, token, this.scratch);
      total += step.logProb;
      state = step.state;
    }
    return total + this.end(state);
  }

  private child(context: number, id: number): number {
    if (context === 0) return 1 + id;
    const { tokens, firstChildren } = this.trie;
    const end = firstChildren.get(context + 1);
    const node = lowerBound(tokens, id, firstChildren.get(context), end);
    return node < end && tokens.get(node) === id ? node : -1;
  }

  private suffix(node: number): number {
    if (node <= this.vocabulary.length) return 0;
    if (!this.suffixes[node]) {
      const id = this.trie.tokens.get(node);
      let context = this.suffix(this.before(node, parentOf(this.trie, node)));
      while (this.child(context, id) < 0) context = this.suffix(context);
      this.suffixes[node] = this.before(node, this.child(context, id)) + 1;
    }
    return this.suffixes[node]! - 1;
  }

  /** A node's parent and suffix come before it. Checking that keeps a damaged model from looping. */
  private before(node: number, earlier: number): number {
    if (earlier >= 0 && earlier < node && node <= this.size) return earlier;
    throw new SyntaxError('This n-gram model is damaged.');
  }

  /** Drops the oldest tokens of an n-gram for as long as they cannot change a later score. */
  private stateOf(node: number): State {
    const { firstChildren, backoffs } = this.trie;
    while (
      node >= this.contexts ||
      (node > 0 && firstChildren.get(node) === firstChildren.get(node + 1) && backoffs.get(node) === 0)
    ) {
      node = this.suffix(node);
    }
    return node;
  }
}
