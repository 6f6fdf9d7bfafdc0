import type { Vocabulary } from '../text/vocabulary';
import type { Pair } from './pair';
import { type Random, seededRandom, shuffled } from './random';

/** Token ids, each ending in the boundary. */
export interface Example {
  source: number[];
  target: number[];
}

export interface Encoding {
  vocabulary: Vocabulary;
  bpeDropout: number;
}

export const tokenCount = (examples: readonly Example[]): number =>
  examples.reduce((sum, { source, target }) => sum + source.length + target.length, 0);

/** Examples of like lengths together, at most `batchTokens` with padding (or one example), in random order. */
function group(examples: readonly Example[], batchTokens: number, random: Random): Example[][] {
  const longer = ({ source, target }: Example): number => Math.max(source.length, target.length);
  const skew = ({ source, target }: Example): number => source.length - target.length;
  const sorted = shuffled(examples, random).sort(
    (a, b) => longer(a) - longer(b) || (skew(a) - skew(b)) * (longer(a) % 2 ? 1 : -1),
  );
  const batches: Example[][] = [];
  let [sources, targets] = [0, 0];
  for (const example of sorted) {
    const batch = batches.at(-1);
    sources = Math.max(sources, example.source.length);
    targets = Math.max(targets, example.target.length);
    if (batch && (batch.length + 1) * (sources + targets) <= batchTokens) batch.push(example);
    else {
      batches.push([example]);
      [sources, targets] = [example.source.length, example.target.length];
    }
  }
  return shuffled(batches, random);
}

/** The training pairs as token ids. */
export class Corpus {
  readonly #pairs: Pair[] = [];
  readonly examples: Example[] = [];

  /** Leaves out the pairs with more than `maxLength` tokens on a side. */
  constructor(
    pairs: readonly Pair[],
    private readonly sides: readonly [Encoding, Encoding],
    maxLength: number,
  ) {
    for (const pair of pairs) {
      const [source, target] = [this.#encode(pair, 0), this.#encode(pair, 1)];
      if (Math.max(source.length, target.length) > maxLength) continue;
      this.#pairs.push(pair);
      this.examples.push({ source, target });
    }
  }

  /** The batches of one epoch, which depend on nothing but the arguments. BPE dropout segments each epoch anew. */
  epoch(epoch: number, batchTokens: number, seed: number): Example[][] {
    const random = seededRandom(seed, epoch);
    const again = (index: number, side: 0 | 1): number[] | undefined => {
      const rate = this.sides[side].bpeDropout;
      return rate > 0 ? this.#encode(this.#pairs[index]!, side, () => random() < rate) : undefined;
    };
    for (const [index, example] of this.examples.entries()) {
      example.source = again(index, 0) ?? example.source;
      example.target = again(index, 1) ?? example.target;
    }
    return group(this.examples, batchTokens, random);
  }

  #encode(pair: Pair, side: 0 | 1, skip?: () => boolean): number[] {
    // A copy has no spare capacity.
    return this.sides[side].vocabulary.encode(pair[side], skip).slice();
  }
}
