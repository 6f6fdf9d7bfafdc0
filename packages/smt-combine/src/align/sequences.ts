import { RowsBuilder, rowAt } from '../util/rows';
import { alignWords } from './align';
import { MAX_TRAINING_TOKENS, type Side, sourceOf, targetOf } from './corpus';

type Ids = readonly number[];

/** Aligns pairs of sequences of token ids, and gives the two ids of every link. Overlong pairs are left out. */
export function* alignedTokens(pairs: readonly (readonly [Ids, Ids])[]): Generator<[source: number, target: number]> {
  const fitting = pairs.filter((pair) => pair.every(({ length }) => length > 0 && length <= MAX_TRAINING_TOKENS));
  const sideOf = (column: 0 | 1): Side => {
    const rows = new RowsBuilder();
    for (const pair of fitting) rows.add(pair[column]);
    const { starts, values } = rows.finish();
    const size = values.reduce((most, id) => Math.max(most, id + 1), 0);
    return { starts, values, words: Array.from({ length: size }, (_, id) => String(id)) };
  };
  const copies = new RowsBuilder();
  for (const _ of fitting) copies.add([]);
  const links = alignWords({ source: sideOf(0), target: sideOf(1), copies: copies.finish(), skipped: 0 }, 'exact');
  for (const [s, [source, target]] of fitting.entries()) {
    for (const link of rowAt(links, s)) yield [source[sourceOf(link)]!, target[targetOf(link)]!];
  }
}
