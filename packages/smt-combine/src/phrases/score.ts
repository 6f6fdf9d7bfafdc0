import type { Corpus } from '../align/corpus';
import { groupBy } from '../util/list';
import type { Rows } from '../util/rows';
import { countPhrases } from './count';
import { type PhraseColumns, PhraseTableBuilder, REORDERING_SCORES } from './table';

/** The most translations that are stored for a source phrase. */
const KEPT = 40;
/** The place of the score -1/count, after p(f|e), lex(f|e), p(e|f) and lex(e|f). */
export const RARITY: number = REORDERING_SCORES + 4;

/** A pair's log probability given one of its sides, with Kneser-Ney smoothing (Foster et al. 2006). */
function conditional(counts: Int32Array, givens: Int32Array, others: Int32Array): (pair: number) => number {
  const sized = (nodes: Int32Array): Int32Array => new Int32Array(nodes.reduce((a, b) => Math.max(a, b), 0) + 1);
  const [totals, givenTypes, otherTypes] = [sized(givens), sized(givens), sized(others)];
  let [once, twice] = [0, 0];
  counts.forEach((count, pair) => {
    totals[givens[pair]!]! += count;
    givenTypes[givens[pair]!]!++;
    otherTypes[others[pair]!]!++;
    if (count === 1) once++;
    if (count === 2) twice++;
  });
  const discount = Math.min(0.9, once / (once + 2 * twice + 1));
  return (pair) => {
    const backedOff = (givenTypes[givens[pair]!]! * otherTypes[others[pair]!]!) / counts.length;
    return Math.log((counts[pair]! - discount + discount * backedOff) / totals[givens[pair]!]!);
  };
}

/** Extracts and scores the phrase pairs of an aligned corpus. */
export function buildPhraseTable(corpus: Corpus, links: Rows, maxLength: number): PhraseColumns {
  const { sources, targets, pairs, orientations, lexical } = countPhrases(corpus, links, maxLength);
  if (pairs.size === 0)
    throw new Error('The alignment gives no phrase pairs: the corpus is too small or not parallel.');
  const [sourceNodes, targetNodes] = [pairs.firsts.view(), pairs.seconds.view()];
  const counts = new Int32Array(pairs.size);
  const priors = new Float64Array(REORDERING_SCORES).fill(1);
  for (let at = 0; at < orientations.length; at++) {
    priors[at % REORDERING_SCORES]! += orientations[at]!;
    if (at % REORDERING_SCORES < 3) counts[Math.floor(at / REORDERING_SCORES)]! += orientations[at]!;
  }
  const extracted = priors[0]! + priors[1]! + priors[2]!;
  const inverse = conditional(counts, targetNodes, sourceNodes);
  const direct = conditional(counts, sourceNodes, targetNodes);
  const merit = (pair: number): number =>
    2 * direct(pair) + inverse(pair) + lexical[2 * pair]! + lexical[2 * pair + 1]!;

  const builder = new PhraseTableBuilder();
  const { starts, order } = groupBy(sourceNodes, sources.size);
  for (let node = 1; node < sources.size; node++) {
    if (starts[node] === starts[node + 1]) continue;
    const translations = order.subarray(starts[node], starts[node + 1]);
    if (translations.length > KEPT) translations.sort((a, b) => merit(b) - merit(a));
    const sourceNode = builder.sources.insert(sources.spell(node));
    for (const pair of translations.subarray(0, KEPT)) {
      const scores: number[] = [];
      for (let i = 0; i < REORDERING_SCORES; i++) {
        const count = orientations[pair * REORDERING_SCORES + i]! + (1.5 * priors[i]!) / extracted;
        scores.push(Math.log(count / (counts[pair]! + 1.5)));
      }
      scores.push(inverse(pair), lexical[2 * pair]!, direct(pair), lexical[2 * pair + 1]!, -1 / counts[pair]!);
      builder.add(sourceNode, builder.targets.insert(targets.spell(targetNodes[pair]!)), scores);
    }
  }
  return builder.finish(corpus.source.words, corpus.target.words);
}
