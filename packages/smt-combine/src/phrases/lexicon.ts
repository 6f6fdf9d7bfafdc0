import { type Side, sourceOf, targetOf } from '../align/corpus';
import { List } from '../util/list';
import { PairIndex } from '../util/pair-index';
import { type Rows, rowAt, rowCount } from '../util/rows';

/**
 * For every token of the `observed` side, the log of its mean probability given the words that it is linked to, or
 * given the empty word. A phrase pair's lexical weight is the sum over its tokens, as no link leaves a pair.
 */
export function lexicalWeights(given: Side, observed: Side, links: Rows, observedIsTarget: boolean): Float32Array {
  const [givenAt, observedAt] = observedIsTarget ? [sourceOf, targetOf] : [targetOf, sourceOf];
  const empty = given.words.length;
  const degrees = new Uint8Array(observed.values.length);
  const eachLink = (visit: (word: number, token: number) => void): void => {
    for (let s = 0; s < rowCount(links); s++) {
      for (const each of rowAt(links, s)) {
        visit(given.values[given.starts[s]! + givenAt(each)]!, observed.starts[s]! + observedAt(each));
      }
    }
  };
  eachLink((_, token) => degrees[token]!++);
  const eachPair = (visit: (word: number, token: number) => void): void => {
    eachLink(visit);
    for (let token = 0; token < degrees.length; token++) if (degrees[token] === 0) visit(empty, token);
  };

  const pairs = new PairIndex();
  const counts = new List(Int32Array);
  const totals = new Int32Array(empty + 1);
  eachPair((word, token) => {
    const pair = pairs.add(word, observed.values[token]!);
    if (pair === counts.length) counts.push(0);
    counts.data[pair]!++;
    totals[word]!++;
  });
  const sums = new Float32Array(degrees.length);
  eachPair((word, token) => {
    sums[token]! += counts.data[pairs.find(word, observed.values[token]!)]! / totals[word]!;
  });
  return sums.map((sum, token) => Math.log(sum / (degrees[token] || 1)));
}
