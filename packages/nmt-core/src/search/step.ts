/** The parent of a sequence's first node. */
export const ROOT = -1;

/** A target prefix: its last token and the node of the tokens before. */
export interface PrefixNode {
  /** Which of the batch's sources it translates. */
  source: number;
  parent: number;
  token: number;
}

/** The distribution of the token after a prefix. It is valid only during the visit that receives it. */
export interface NextToken {
  logProbability(token: number): number;
  /** The last attention's weight on each source token, if the decoder was asked to record it. */
  attention: Float32Array | undefined;
  /** The `most` likeliest tokens whose log probability is within `margin` of the highest, likeliest first. */
  top(most: number, margin: number): number[];
}

/**
 * Runs the decoder on `nodes` and visits each in order. Nodes are numbered from 0 across calls, and a node's parent
 * may come earlier in the same call.
 */
export type Step = (nodes: readonly PrefixNode[], visit: (next: NextToken, index: number, id: number) => void) => void;

/** Starts a step function that takes up to `capacity` nodes in all, and ends the one before. */
export type StartDecoding = (capacity: number, recordAttention?: boolean) => Step;

export interface Decoder {
  /** Encodes a batch of token ids, which ends the batch before. */
  encode(sources: readonly (readonly number[])[]): StartDecoding;
}
