import { BOUNDARY } from '../text/vocabulary';
import { type PrefixNode, ROOT, type Step } from './step';

export interface BeamOptions {
  /** Hypotheses kept for each source, and the most that are returned. @defaultValue 4 */
  beamSize: number;
  /** A hypothesis whose log probability is this far below the best one's is dropped. @defaultValue 5 */
  margin: number;
}

export const DEFAULT_BEAM: BeamOptions = { beamSize: 4, margin: 5 };

export interface Hypothesis {
  tokens: number[];
  logProbability: number;
  /** False when the length cap cut it off. */
  complete: boolean;
}

interface Beam extends PrefixNode {
  previous: Beam | undefined;
  logProbability: number;
}

function tokensOf(beam: Beam): number[] {
  const tokens: number[] = [];
  for (let at = beam; at.previous; at = at.previous) if (at.token !== BOUNDARY) tokens.push(at.token);
  return tokens.reverse();
}

const hasEnded = (beam: Beam): boolean => beam.token === BOUNDARY;

/**
 * The best hypotheses for each source, best first; source i gets at most `maxLengths[i]` steps. Ended hypotheses keep
 * their place in the beam, so a source costs less as it finishes.
 */
export function beamSearch(
  step: Step,
  maxLengths: readonly number[],
  { beamSize, margin }: BeamOptions,
): Hypothesis[][] {
  const kept: Beam[][] = maxLengths.map(() => []);
  let live = maxLengths.flatMap((steps, source): Beam[] =>
    steps > 0 ? [{ source, parent: ROOT, token: BOUNDARY, previous: undefined, logProbability: 0 }] : [],
  );
  for (let length = 1; live.length > 0; length++) {
    const sources = new Set(live.map((beam) => beam.source));
    for (const source of sources) kept[source] = kept[source]!.filter(hasEnded);
    step(live, (next, index, id) => {
      const previous = live[index]!;
      const { source } = previous;
      const best = kept[source]!;
      const floor = (): number =>
        Math.max((best[0]?.logProbability ?? -Infinity) - margin, best[beamSize - 1]?.logProbability ?? -Infinity);
      for (const token of next.above(Math.max(floor() - previous.logProbability, next.best - margin))) {
        const logProbability = previous.logProbability + next.logProbability(token);
        if (logProbability <= floor()) continue;
        const place = best.findLastIndex((beam) => beam.logProbability >= logProbability) + 1;
        best.splice(place, 0, { source, parent: id, token, previous, logProbability });
        while (best.length > beamSize || best.at(-1)!.logProbability < best[0]!.logProbability - margin) best.pop();
      }
    });
    live = [...sources].flatMap((source) =>
      length < maxLengths[source]! ? kept[source]!.filter((beam) => !hasEnded(beam)) : [],
    );
  }
  return kept.map((beams) =>
    beams.map((beam) => ({ tokens: tokensOf(beam), logProbability: beam.logProbability, complete: hasEnded(beam) })),
  );
}
