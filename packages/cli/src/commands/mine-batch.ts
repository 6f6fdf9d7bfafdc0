import { type RoundTripOptions, roundTripFilter } from '@ug/nmt-core';
import { findOrganizations } from '@ug/org-names';
import { cached } from '../scale/cache';

export type MinedPair = [zh: string, ug: string];

/**
 * Loads a function that gives, for each passage of Chinese, the pairs that it yields. A passage's pairs depend on
 * nothing else, so batches may run in any order and anywhere.
 */
export async function startMiner(
  options: RoundTripOptions,
): Promise<(passages: readonly string[]) => Promise<MinedPair[][]>> {
  const judge = await roundTripFilter(options);
  const pairsOf = cached<MinedPair[]>(async (names) =>
    (await judge(names)).map(({ zh, ug, verdict }) => (verdict === 'kept' ? [[zh, ug]] : [])),
  );
  return async (passages) => {
    const found = passages.map((passage) => findOrganizations(passage, { language: 'zh' }).map(({ name }) => name));
    const pairs = await pairsOf(found.flat());
    let next = 0;
    return found.map((names) => names.flatMap(() => pairs[next++]!));
  };
}
