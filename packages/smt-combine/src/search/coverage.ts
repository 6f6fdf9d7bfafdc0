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
  /** The coverage that it leads to. */
  coverage: number;
  /** The weighted word-order score. */
  score: number;
  /** A guess at the score of the rest of the sentence. */
  future: number;
}

/**
 * The sets of translated words that a sentence's search reaches, and the moves between them. A set is stored as its
 * first gap and a bit for each word from there on. Set 0 is empty.
 */
export class Coverages {
  private readonly sets = new PairIndex();
  private readonly moves: Move[][] = [];
  private readonly firstOptions: number[][];
  /** At `start * (length + 1) + end`, the best score of a run of words, without context. */
  private readonly futures: Float32Array;
  private readonly length: number;

  constructor(
    private readonly spans: readonly Span[][],
    private readonly order: Float32Array,
    private readonly weights: readonly number[],
    private readonly limit: number,
    private readonly distortion: number,
  ) {
    const { length } = spans;
    this.length = length;
    this.sets.add(0, 0);
    let options = 0;
    this.firstOptions = spans.map((starting) =>
      starting.map((span) => {
        options += span.options.length;
        return options - span.options.length;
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
    for (let start = gap; start < Math.min(this.length, gap + Math.max(1, this.limit)); start++) {
      const spans = this.spans[start]!;
      for (let s = 0; s < spans.length; s++) {
        const span = spans[s]!;
        const added = ((1 << (span.end - start)) - 1) << (start - gap);
        if ((start > gap && span.end - gap > this.limit) || (bits & added) !== 0) break;
        const filled = trailingZeros(~(bits | added));
        const [nextGap, nextBits] = [gap + filled, (bits | added) >>> filled];
        const future = this.future(nextGap, nextBits) - this.distortion * Math.max(0, span.end - nextGap);
        if (future === -Infinity) continue;
        const score = this.orderScore(span, gap, bits);
        moves.push({
          span,
          firstOption: this.firstOptions[start]![s]!,
          coverage: this.sets.add(nextGap, nextBits),
          score,
          future,
        });
      }
    }
    this.moves[coverage] = moves;
    return moves;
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

  /** Scores putting a span before every word that is still to be translated. */
  private orderScore({ start, end }: Span, gap: number, bits: number): number {
    const { order, length } = this;
    let kept = 0;
    let swapped = 0;
    for (let k = gap; k < Math.min(length, end + ORDER_WINDOW); k++) {
      if ((k - gap < 32 && (bits >>> (k - gap)) & 1) || (k >= start && k < end)) continue;
      for (let i = start; i < end; i++) {
        if (k < start) swapped += order[i * length + k]!;
        else kept += order[i * length + k]!;
      }
    }
    return this.weights[KEPT_ORDER]! * kept + this.weights[SWAPPED_ORDER]! * swapped;
  }
}

const trailingZeros = (bits: number): number => 31 - Math.clz32(bits & -bits);
