import { type PhraseColumns, type PhraseTable, quantize } from '../phrases/table';
import { createPhraseScorer, type Network, sigmoid } from './network';

/** A phrase table with one more score: the similarity, mapped to (0, 1) and logged like the table's probabilities. */
export function withSimilarity(table: PhraseTable, network: Network): PhraseColumns {
  const { width, targets, scores: before } = table.columns;
  const scores = new Int16Array(targets.length * (width + 1));
  const scorer = createPhraseScorer(network);
  const toUnit = network.score === 'cosine' ? (cosine: number): number => (1 + cosine) / 2 : sigmoid;
  for (const { source, first, end } of table.entries()) {
    const compare = scorer(source);
    for (let pair = first; pair < end; pair++) {
      scores.set(before.subarray(pair * width, (pair + 1) * width), pair * (width + 1));
      scores[pair * (width + 1) + width] = quantize(Math.log(toUnit(compare(table.target(pair)))));
    }
  }
  return { ...table.columns, width: width + 1, scores };
}
