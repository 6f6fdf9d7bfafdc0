import { beamSearch, DEFAULT_BEAM } from '../src/search/beam';
import { Prefix, score, walkAll } from '../src/search/prefix';

/** The log probability of each of `targets[source]`. */
export function scoreTargets(step, targets) {
  const ends = targets.map((sequences, source) => {
    const root = new Prefix(source, DEFAULT_BEAM);
    return sequences.map((tokens) => root.extend(tokens));
  });
  walkAll(step, ends.map(score));
  return ends.map((each) => each.map(({ logProbability }) => logProbability));
}

/** The hypotheses for the first source. */
export function search(step, maxLength, options) {
  const settings = { ...DEFAULT_BEAM, ...options };
  return walkAll(step, [beamSearch(new Prefix(0, settings), maxLength, settings)])[0];
}
