import { BOUNDARY } from '../text/vocabulary';
import { type PrefixNode, ROOT, type Step } from './step';

export interface BeamOptions {
  /** Hypotheses kept for each source, and the most that are returned. @defaultValue 4 */
  beamSize: number;
  /** A hypothesis whose log probability is this far below the best one's is dropped. @defaultValue 5 */
  margin: number;
  /** α of Wu et al. (2016): hypotheses are ranked by log probability ÷ ((5 + tokens) / 6)^α. @defaultValue 0 */
  lengthPenalty: number;
}

export const DEFAULT_BEAM: BeamOptions = { beamSize: 4, margin: 5, lengthPenalty: 0 };

/** What the log probability of `length` tokens, the closing boundary among them, is divided by. */
export const lengthDivisor = (length: number, lengthPenalty: number): number => ((5 + length) / 6) ** lengthPenalty;

/** What a source's hypotheses may be like. */
export interface Bounds {
  /** The most steps. */
  length: number;
  /** How often some tokens may occur. */
  counts?: ReadonlyMap<number, number> | undefined;
}

export interface Hypothesis {
  tokens: number[];
  logProbability: number;
  /** False when the length cap cut it off. */
  complete: boolean;
}

interface Beam extends PrefixNode {
  previous: Beam | undefined;
  logProbability: number;
  score: number;
}

function tokensOf(beam: Beam): number[] {
  const tokens: number[] = [];
  for (let at = beam; at.previous; at = at.previous) if (at.token !== BOUNDARY) tokens.push(at.token);
  return tokens.reverse();
}

const hasEnded = (beam: Beam): boolean => beam.token === BOUNDARY;

function allows({ counts }: Bounds, previous: Beam, token: number): boolean {
  const limit = counts?.get(token);
  return limit === undefined || tokensOf(previous).filter((earlier) => earlier === token).length < limit;
}

/**
 * The best hypotheses for each source, best first. Ended hypotheses keep their place in the beam, so a source costs
 * less as it finishes.
 */
export function beamSearch(
  step: Step,
  bounds: readonly Bounds[],
  { beamSize, margin, lengthPenalty }: BeamOptions,
): Hypothesis[][] {
  const kept: Beam[][] = bounds.map(() => []);
  let live = bounds.flatMap(({ length }, source): Beam[] =>
    length > 0 ? [{ source, parent: ROOT, token: BOUNDARY, previous: undefined, logProbability: 0, score: 0 }] : [],
  );
  for (let length = 1; live.length > 0; length++) {
    const divisor = lengthDivisor(length, lengthPenalty);
    const gap = margin / divisor;
    const sources = new Set(live.map((beam) => beam.source));
    for (const source of sources) kept[source] = kept[source]!.filter(hasEnded);
    step(live, (next, index, id) => {
      const previous = live[index]!;
      const { source } = previous;
      const best = kept[source]!;
      const floor = (): number => Math.max((best[0]?.score ?? -Infinity) - gap, best[beamSize - 1]?.score ?? -Infinity);
      const extend = (threshold: number): void => {
        for (const token of next.above(Math.max(floor() * divisor - previous.logProbability, threshold))) {
          const logProbability = previous.logProbability + next.logProbability(token);
          const score = logProbability / divisor;
          if (score <= floor() || !allows(bounds[source]!, previous, token)) continue;
          const place = best.findLastIndex((beam) => beam.score >= score) + 1;
          best.splice(place, 0, { source, parent: id, token, previous, logProbability, score });
          while (best.length > beamSize || best.at(-1)!.score < best[0]!.score - gap) best.pop();
        }
      };
      extend(next.best - margin);
      // Every likely token was over its count.
      if (best.length === 0) extend(-Infinity);
    });
    live = [...sources].flatMap((source) =>
      length < bounds[source]!.length ? kept[source]!.filter((beam) => !hasEnded(beam)) : [],
    );
  }
  return kept.map((beams) =>
    beams.map((beam) => ({ tokens: tokensOf(beam), logProbability: beam.logProbability, complete: hasEnded(beam) })),
  );
}
