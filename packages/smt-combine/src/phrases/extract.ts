import { MAX_TRAINING_TOKENS, sourceOf, targetOf } from '../align/corpus';
import { DISCONTINUOUS, MONOTONE, SWAP } from './table';

const SIZE = MAX_TRAINING_TOKENS + 2;

/** One sentence's links, and the phrase pairs that agree with them. Spans exclude their end. */
export class AlignmentGrid {
  /** The first and last position that each word is linked to; the last is -1 for a word with no link. */
  readonly firstTarget = new Int32Array(SIZE);
  readonly lastTarget = new Int32Array(SIZE);
  private readonly firstSource = new Int32Array(SIZE);
  private readonly lastSource = new Int32Array(SIZE);
  /** The links, in a border whose first and last corners count as linked. */
  private readonly cells = new Uint8Array(SIZE * SIZE);
  private sourceLength = 0;
  private targetLength = 0;

  load(links: Int32Array, sourceLength: number, targetLength: number): void {
    const { firstTarget, lastTarget, firstSource, lastSource, cells } = this;
    this.sourceLength = sourceLength;
    this.targetLength = targetLength;
    firstTarget.fill(SIZE);
    firstSource.fill(SIZE);
    lastTarget.fill(-1);
    lastSource.fill(-1);
    cells.fill(0, 0, (sourceLength + 2) * SIZE);
    cells[0] = 1;
    cells[(sourceLength + 1) * SIZE + targetLength + 1] = 1;
    for (const each of links) {
      const i = sourceOf(each);
      const j = targetOf(each);
      cells[(i + 1) * SIZE + j + 1] = 1;
      firstTarget[i] = Math.min(firstTarget[i]!, j);
      lastTarget[i] = Math.max(lastTarget[i]!, j);
      firstSource[j] = Math.min(firstSource[j]!, i);
      lastSource[j] = Math.max(lastSource[j]!, i);
    }
  }

  /** Visits each pair of spans that holds a link and that no link leaves (Och and Ney 2004). */
  extract(
    maxSource: number,
    maxTarget: number,
    visit: (start: number, end: number, targetStart: number, targetEnd: number) => void,
  ): void {
    const { firstSource, lastSource, sourceLength, targetLength } = this;
    for (let start = 0; start < sourceLength; start++) {
      let first = SIZE;
      let last = -1;
      for (let end = start + 1; end <= Math.min(sourceLength, start + maxSource); end++) {
        first = Math.min(first, this.firstTarget[end - 1]!);
        last = Math.max(last, this.lastTarget[end - 1]!);
        let closed = last >= 0;
        for (let j = first; closed && j <= last; j++) closed = firstSource[j]! >= start && lastSource[j]! < end;
        if (!closed) continue;
        for (let from = first; from >= 0 && (from === first || lastSource[from]! < 0); from--) {
          const limit = Math.min(targetLength, from + maxTarget);
          for (let to = last; to < limit && (to === last || lastSource[to]! < 0); to++) visit(start, end, from, to + 1);
        }
      }
    }
  }

  /** The orientation to the target word at `j`, which is monotone if it is linked to `inOrder`, as in Moses' `wbe`. */
  orientation(j: number, inOrder: number, swapped: number): number {
    const monotone = this.cells[(inOrder + 1) * SIZE + j + 1];
    if (monotone === this.cells[(swapped + 1) * SIZE + j + 1]) return DISCONTINUOUS;
    return monotone ? MONOTONE : SWAP;
  }
}
