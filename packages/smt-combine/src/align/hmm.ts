import { MAX_TRAINING_TOKENS } from './corpus';

/** The chance of the empty word, and the share of a jump's probability that is spread evenly. */
const [NULL, SMOOTHING] = [0.2, 0.2];
/** Positions less likely than this are dropped, which saves most of the work. */
const NEGLIGIBLE = 1e-3;
const WIDEST_JUMP = 12;
const JUMPS = 2 * WIDEST_JUMP + 1;
const SIZE = MAX_TRAINING_TOKENS + 1;

/** Row 0 is the start of the sentence, whose jumps have parameters of their own; row r follows word r - 1. */
function jumpIndex(row: number, word: number): number {
  if (row === 0) return JUMPS + Math.min(word, WIDEST_JUMP);
  return WIDEST_JUMP + Math.max(-WIDEST_JUMP, Math.min(WIDEST_JUMP, word - row + 1));
}

/**
 * One direction's model of which word produced each observed word (Vogel et al. 1996). The empty word remembers the
 * last real position. Fill `emissions` and `nullEmissions` for a sentence, then read the posteriors.
 */
export class Hmm {
  /** By observation, then word. */
  readonly emissions = new Float64Array(SIZE * SIZE);
  readonly posteriors = new Float64Array(SIZE * SIZE);
  readonly nullEmissions = new Float64Array(SIZE);
  readonly nullPosteriors = new Float64Array(SIZE);
  private jumps = new Float64Array(JUMPS + WIDEST_JUMP + 1).fill(1);
  /** For each sentence length, the transition matrix by row and word, and the expected counts of its cells. */
  private matrices: { probabilities: Float64Array; counts: Float64Array }[] = [];
  private readonly forward = new Float64Array((SIZE + 1) * SIZE);
  private readonly scales = new Float64Array(SIZE);
  private readonly backward = new Float64Array(SIZE);
  private readonly ahead = new Float64Array(SIZE);

  /** The posteriors of IBM Model 1, which ignores positions. */
  inferUnordered(words: number, observations: number): void {
    const { emissions, posteriors } = this;
    for (let j = 0; j < observations; j++) {
      let total = this.nullEmissions[j]!;
      for (let at = j * words; at < (j + 1) * words; at++) total += emissions[at]!;
      for (let at = j * words; at < (j + 1) * words; at++) posteriors[at] = emissions[at]! / total;
      this.nullPosteriors[j] = this.nullEmissions[j]! / total;
    }
  }

  /** The posteriors by the forward-backward algorithm. Also counts the jumps for `updateJumps`. */
  infer(words: number, observations: number): void {
    const { emissions, posteriors, forward, scales, backward, ahead } = this;
    const { probabilities, counts } = this.matrix(words);
    const rows = words + 1;
    forward.fill(0, 0, rows)[0] = 1;
    for (let j = 0; j < observations; j++) {
      const before = j * rows;
      const after = before + rows;
      const stay = NULL * this.nullEmissions[j]!;
      const at = j * words;
      for (let i = 0; i < words; i++) posteriors[at + i] = 0;
      for (let row = 0; row < rows; row++) {
        const reached = forward[before + row]! < NEGLIGIBLE ? 0 : forward[before + row]!;
        forward[after + row] = stay * reached;
        if (reached > 0)
          for (let i = 0; i < words; i++) posteriors[at + i]! += reached * probabilities[row * words + i]!;
      }
      let total = stay;
      for (let i = 0; i < words; i++) {
        posteriors[at + i]! *= emissions[at + i]!;
        forward[after + i + 1]! += posteriors[at + i]!;
        total += posteriors[at + i]!;
      }
      scales[j] = 1 / total;
      for (let row = 0; row < rows; row++) forward[after + row]! /= total;
    }
    backward.fill(1, 0, rows);
    for (let j = observations - 1; j >= 0; j--) {
      let linked = 0;
      for (let i = 0; i < words; i++) {
        const rest = backward[i + 1]! * scales[j]!;
        ahead[i] = rest * emissions[j * words + i]!;
        posteriors[j * words + i]! *= rest;
        linked += posteriors[j * words + i]!;
      }
      this.nullPosteriors[j] = Math.max(0, 1 - linked);
      const stay = NULL * this.nullEmissions[j]! * scales[j]!;
      for (let row = 0; row < rows; row++) {
        const reached = forward[j * rows + row]!;
        if (reached < NEGLIGIBLE) {
          backward[row] = 0;
          continue;
        }
        let sum = stay * backward[row]!;
        for (let i = 0, at = row * words; i < words; i++, at++) {
          const path = probabilities[at]! * ahead[i]!;
          counts[at]! += reached * path;
          sum += path;
        }
        backward[row] = sum;
      }
    }
  }

  updateJumps(): void {
    const totals = this.jumps.map(() => 1);
    this.matrices.forEach(({ counts }, words) => {
      counts.forEach((count, at) => {
        totals[jumpIndex(Math.floor(at / words), at % words)]! += count;
      });
    });
    this.jumps = totals;
    this.matrices = [];
  }

  private matrix(words: number): { probabilities: Float64Array; counts: Float64Array } {
    if (!this.matrices[words]) {
      const probabilities = new Float64Array((words + 1) * words);
      for (let row = 0; row <= words; row++) {
        const indices = Array.from({ length: words }, (_, i) => jumpIndex(row, i));
        // The widest jumps share one parameter's mass.
        const weights = indices.map(
          (index) => this.jumps[index]! / (indices.lastIndexOf(index) - indices.indexOf(index) + 1),
        );
        const total = weights.reduce((sum, weight) => sum + weight, 0);
        probabilities.set(
          weights.map((weight) => (1 - NULL) * (((1 - SMOOTHING) * weight) / total + SMOOTHING / words)),
          row * words,
        );
      }
      this.matrices[words] = { probabilities, counts: new Float64Array(probabilities.length) };
    }
    return this.matrices[words];
  }
}
