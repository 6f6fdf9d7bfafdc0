import { ORDER_WINDOW } from '../phrases/word-order';
import { PairIndex } from '../util/pair-index';
import { KEPT_ORDER, SWAPPED_ORDER } from './features';
import type { Span } from './options';

/** The most that a 32-bit window of covered words allows. */
export const MAX_DISTORTION = 30;

/** The translation of one more span. */
export interface Move {
  span: Span;
  /** A number for the span's first option that is unique in the sentence; its other options follow. */
  firstOption: number;
  /** The set of translated words that it leads to. */
  gap: number;
  bits: number;
  /** The weighted word-order score. */
  score: number;
  /** A guess at the score of the rest of the sentence. */
  future: number;
}

interface Phrase extends Pick<Move, 'span' | 'firstOption'> {
  /** The word-order scores among its own words, which a move does not decide. */
  inner: number;
}

/**
 * The sets of translated words that a sentence's search reaches, and the moves between them. A set is stored as its
 * first gap and a bit for each word from there on. Set 0 is empty.
 */
export class Coverages {
  private readonly sets = new PairIndex();
  private readonly moves: Move[][] = [];
  /** By their first word. */
  private readonly phrases: Phrase[][];
  /** The order scores of the words from the gap on, for the set whose moves are being listed. */
  private readonly wordScores: number[] = Array(MAX_DISTORTION).fill(0);
  /** At `start * (length + 1) + end`, the best score of a run of words, without context. */
  private readonly futures: Float32Array;
  private readonly length: number;

  constructor(
    spans: readonly Span[][],
    private readonly order: Float32Array,
    private readonly weights: readonly number[],
    private readonly limit: number,
    private readonly distortion: number,
  ) {
    const { length } = spans;
    this.length = length;
    this.sets.add(0, 0);
    let options = 0;
    this.phrases = spans.map((starting) =>
      starting.map((span) => {
        let inner = 0;
        for (let i = span.start; i < span.end; i++) inner += this.orderScore(i, span.start, span.end, 0);
        const firstOption = options;
        options += span.options.length;
        return { span, firstOption, inner };
      }),
    );
    const width = length + 1;
    const futures = new Float32Array(width * width).fill(-Infinity);
    for (let start = length; start >= 0; start--) {
      futures[start * width + start] = 0;
      for (const { end, options } of spans[start] ?? []) {
        for (let last = end; last <= length; last++) {
          const score = options[0]!.estimate + futures[end * width + last]!;
          if (score > futures[start * width + last]!) futures[start * width + last] = score;
        }
      }
    }
    this.futures = futures;
  }

  /** As in Moses, a move past the first gap must end where a jump back to the gap is within the limit. */
  movesFrom(coverage: number): Move[] {
    const known = this.moves[coverage];
    if (known) return known;
    const gap = this.sets.firsts.data[coverage]!;
    const bits = this.sets.seconds.data[coverage]!;
    const moves: Move[] = [];
    const { length, limit, wordScores } = this;
    let scored = gap;
    for (let start = gap; start < Math.min(length, gap + Math.max(1, limit)); start++) {
      for (const { span, firstOption, inner } of this.phrases[start]!) {
        const { end } = span;
        const added = ((1 << (end - start)) - 1) << (start - gap);
        if ((start > gap && end - gap > limit) || (bits & added) !== 0) break;
        const filled = trailingZeros(~(bits | added));
        const nextGap = gap + filled;
        const nextBits = (bits | added) >>> filled;
        const future = this.future(nextGap, nextBits) - this.distortion * Math.max(0, end - nextGap);
        if (future === -Infinity) continue;
        for (scored = Math.max(scored, start); scored < end; scored++)
          wordScores[scored - gap] = this.orderScore(scored, gap, length, bits);
        let score = -inner;
        for (let i = start; i < end; i++) score += wordScores[i - gap]!;
        moves.push({ span, firstOption, gap: nextGap, bits: nextBits, score, future });
      }
    }
    this.moves[coverage] = moves;
    return moves;
  }

  /** The number of the set that a move leads to. */
  after({ gap, bits }: Move): number {
    return this.sets.add(gap, bits);
  }

  private future(gap: number, bits: number): number {
    const width = this.length + 1;
    let sum = 0;
    while (bits !== 0) {
      const free = trailingZeros(bits);
      const run = free + trailingZeros(~(bits >>> free));
      sum += this.futures[gap * width + gap + free]!;
      gap += run;
      bits >>>= run;
    }
    return sum + this.futures[gap * width + this.length]!;
  }

  /** Scores putting a word before those from `gap` up to `end` that `bits` leaves untranslated. */
  private orderScore(word: number, gap: number, end: number, bits: number): number {
    const { order, length } = this;
    let kept = 0;
    let swapped = 0;
    for (let k = gap; k < Math.min(end, word + ORDER_WINDOW + 1); k++, bits >>>= 1) {
      if (bits & 1) continue;
      if (k < word) swapped += order[word * length + k]!;
      else kept += order[word * length + k]!;
    }
    return this.weights[KEPT_ORDER]! * kept + this.weights[SWAPPED_ORDER]! * swapped;
  }
}

const trailingZeros = (bits: number): number => 31 - Math.clz32(bits & -bits);
