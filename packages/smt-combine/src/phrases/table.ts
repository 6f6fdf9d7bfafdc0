import { groupBy, List } from '../util/list';
import { spell, Trie } from '../util/pair-index';
import { Vocabulary } from '../util/vocabulary';

/** The orientations of a phrase to its neighbour, in the order of Moses' `msd` tables. */
export const [MONOTONE, SWAP, DISCONTINUOUS] = [0, 1, 2];
/** A pair's scores start with the log probabilities of its orientations to the previous and to the next phrase. */
export const REORDERING_SCORES = 6;
/** The longest source phrase that the decoder can use. */
export const MAX_PHRASE_LENGTH = 30;
/** Scores are stored as 16-bit multiples of 1/256. */
const SCALE = 256;

export const quantize = (score: number): number => Math.max(-32767, Math.min(32767, Math.round(score * SCALE)));

export interface PhraseColumns {
  sourceWords: string[];
  targetWords: string[];
  /** The edges of the tries of source and target phrases. */
  sourceParents: Int32Array;
  sourceTokens: Int32Array;
  targetParents: Int32Array;
  targetTokens: Int32Array;
  /** The pairs of a source node run from its entry to the next. */
  firstPairs: Int32Array;
  /** Each pair's target node. */
  targets: Int32Array;
  /** The number of scores of a pair, reordering included. */
  width: number;
  scores: Int16Array;
}

/** Phrase pairs with their log scores. */
export class PhraseTable {
  readonly sourceWords: Vocabulary;
  readonly targetWords: Vocabulary;
  readonly sources = new Trie();

  constructor(readonly columns: PhraseColumns) {
    this.sourceWords = new Vocabulary(columns.sourceWords);
    this.targetWords = new Vocabulary(columns.targetWords);
    for (const [edge, parent] of columns.sourceParents.entries())
      this.sources.extend(parent, columns.sourceTokens[edge]!);
  }

  target(pair: number): number[] {
    return spell(this.columns.targetParents, this.columns.targetTokens, this.columns.targets[pair]!);
  }

  score(pair: number, index: number): number {
    return this.columns.scores[pair * this.columns.width + index]! / SCALE;
  }

  scores(pair: number): number[] {
    const scores: number[] = [];
    for (let index = 0; index < this.columns.width; index++) scores.push(this.score(pair, index));
    return scores;
  }

  /** Every source phrase, with the range of its pairs. */
  *entries(): Generator<{ source: number[]; first: number; end: number }> {
    const { firstPairs } = this.columns;
    for (let node = 1; node < this.sources.size; node++) {
      const [first, end] = [firstPairs[node]!, firstPairs[node + 1]!];
      if (first < end) yield { source: this.sources.spell(node), first, end };
    }
  }
}

/** Takes phrase pairs in any order. */
export class PhraseTableBuilder {
  readonly sources = new Trie();
  readonly targets = new Trie();
  private readonly sourceNodes = new List(Int32Array);
  private readonly targetNodes = new List(Int32Array);
  readonly scores = new List(Int16Array);

  add(sourceNode: number, targetNode: number, scores: readonly number[]): void {
    this.sourceNodes.push(sourceNode);
    this.targetNodes.push(targetNode);
    const start = this.scores.extend(scores.length);
    for (let i = 0; i < scores.length; i++) this.scores.data[start + i] = quantize(scores[i]!);
  }

  finish(sourceWords: string[], targetWords: string[]): PhraseColumns {
    const { starts, order } = groupBy(this.sourceNodes.view(), this.sources.size);
    const width = this.scores.length / order.length;
    const scores = new Int16Array(this.scores.length);
    for (let pair = 0; pair < order.length; pair++) {
      for (let i = 0; i < width; i++) scores[pair * width + i] = this.scores.data[order[pair]! * width + i]!;
    }
    return {
      sourceWords,
      targetWords,
      sourceParents: this.sources.edges.firsts.view(),
      sourceTokens: this.sources.edges.seconds.view(),
      targetParents: this.targets.edges.firsts.view(),
      targetTokens: this.targets.edges.seconds.view(),
      firstPairs: starts,
      targets: order.map((pair) => this.targetNodes.data[pair]!),
      width,
      scores,
    };
  }
}
