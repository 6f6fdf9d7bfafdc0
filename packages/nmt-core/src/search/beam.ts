import type { Prefix, Walk } from './prefix';

export interface BeamOptions {
  /** Hypotheses kept for each source, and the most that are returned. @defaultValue 4 */
  beamSize: number;
  /** A hypothesis whose log probability is this far below the best one's is dropped. @defaultValue 5 */
  margin: number;
  /** α of Wu et al. (2016): hypotheses are ranked by log probability ÷ ((5 + tokens) / 6)^α. @defaultValue 0 */
  lengthPenalty: number;
  /** Whether the best hypothesis is enough. It is the same one, found with less work. @defaultValue false */
  bestOnly: boolean;
}

export const DEFAULT_BEAM: BeamOptions = { beamSize: 4, margin: 5, lengthPenalty: 0, bestOnly: false };

/** What the log probability of `length` tokens, the closing boundary among them, is divided by. */
export const lengthDivisor = (length: number, lengthPenalty: number): number =>
  lengthPenalty === 0 ? 1 : ((5 + length) / 6) ** lengthPenalty;

const scoreOf = ({ logProbability, length }: Prefix, lengthPenalty: number): number =>
  logProbability / lengthDivisor(length, lengthPenalty);

/** A length penalty can favour a loop that never ends. What was cut off gives way to a likelier hypothesis that ended. */
function withoutLoops(beam: Prefix[], ended: Prefix): Prefix[] {
  const rest = beam.filter((each) => each.hasEnded || each.logProbability > ended.logProbability);
  return rest.length === beam.length || rest.includes(ended) ? rest : [...rest, ended];
}

/** Ended hypotheses keep their place in the beam, so a source costs less as it finishes. None is below `floor`. */
function* sweep(root: Prefix, maxLength: number, options: BeamOptions, floor: number): Walk<Prefix[]> {
  const { beamSize, margin, lengthPenalty } = options;
  let beam = [root];
  /** The best that has ended, though it may have left the beam. */
  let ended: Prefix | undefined;
  for (let length = 1; length <= maxLength; length++) {
    const live = beam.filter(({ hasEnded }) => !hasEnded);
    if (live.length === 0) break;
    if (live.some(({ likely }) => !likely)) yield live;
    const pool = beam.filter(({ hasEnded }) => hasEnded);
    for (const { likely } of live) for (const next of likely!) if (next.logProbability >= floor) pool.push(next);
    if (pool.length === 0) return pool;
    pool.sort((a, b) => scoreOf(b, lengthPenalty) - scoreOf(a, lengthPenalty));
    const rival = pool.find(({ hasEnded }) => hasEnded);
    if (rival && (!ended || scoreOf(rival, lengthPenalty) > scoreOf(ended, lengthPenalty))) ended = rival;
    const least = scoreOf(pool[0]!, lengthPenalty) - margin / lengthDivisor(length, lengthPenalty);
    beam = pool.filter((each, place) => place < beamSize && scoreOf(each, lengthPenalty) >= least);
  }
  return ended && lengthPenalty > 0 ? withoutLoops(beam, ended) : beam;
}

/**
 * The best hypotheses of at most `maxLength` tokens, best first. One that has not ended was cut off.
 *
 * A prefix only loses probability as it grows. So for the best hypothesis alone, a greedy search goes first, and the
 * beam then leaves out every prefix that is already behind its result. Usually none is left to read.
 */
export function* beamSearch(root: Prefix, maxLength: number, options: BeamOptions): Walk<Prefix[]> {
  if (options.bestOnly && options.lengthPenalty === 0) {
    const [greedy] = yield* sweep(root, maxLength, { ...options, beamSize: 1 }, -Infinity);
    const [best] = yield* sweep(root, maxLength, options, greedy?.logProbability ?? -Infinity);
    // There is none if the greedy hypothesis fell out of the beam, and the rest then ended below it.
    if (best) return [best];
  }
  return yield* sweep(root, maxLength, options, -Infinity);
}
