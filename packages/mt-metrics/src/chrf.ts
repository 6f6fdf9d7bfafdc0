import { NgramMatcher } from './matcher';
import { align, type References, referenceSignature, type Score, type Statistics, sumStatistics } from './references';
import { isSpace } from './tokenize';

const ORDER = 6;
const BETA = 2;
const [HYPOTHESIS, REFERENCE, MATCHED] = [0, ORDER, 2 * ORDER];

function codePoints(text: string): number[] {
  const codes: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i)!;
    if (code > 0xffff) i++;
    if (!isSpace(code)) codes.push(code);
  }
  return codes;
}

/** For each hypothesis, against its closest reference: its 1- to 6-grams, the reference's, and those that match. */
export function chrfStatistics(hypotheses: readonly string[], references: References): Statistics[] {
  const matcher = new NgramMatcher(ORDER);
  return align(hypotheses, references).map(([hypothesis, answers]) => {
    const found = codePoints(hypothesis);
    const against = (answer: string): Statistics => {
      const wanted = codePoints(answer);
      const counts: Statistics = new Array(3 * ORDER).fill(0);
      // As in sacreBLEU, an order that the reference is too short for does not count against the hypothesis.
      for (let n = 0; n < Math.min(ORDER, wanted.length); n++) {
        counts[HYPOTHESIS + n] = Math.max(0, found.length - n);
        counts[REFERENCE + n] = wanted.length - n;
      }
      matcher.load([wanted]);
      matcher.match(found, counts, MATCHED);
      return counts;
    };
    return answers
      .map(against)
      .reduce((best, next) => (chrfFromStatistics(next) > chrfFromStatistics(best) ? next : best));
  });
}

/** chrF from the statistics of a sentence, or from their sum. */
export function chrfFromStatistics(counts: ArrayLike<number>): number {
  let precision = 0;
  let recall = 0;
  let order = 0;
  for (; order < ORDER && counts[HYPOTHESIS + order]! > 0; order++) {
    precision += counts[MATCHED + order]! / counts[HYPOTHESIS + order]!;
    recall += counts[MATCHED + order]! / counts[REFERENCE + order]!;
  }
  if (precision === 0) return 0;
  precision /= order;
  recall /= order;
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}

export function chrfSignature(references: References): string {
  return `${referenceSignature(references)}|case:mixed|eff:yes|nc:${ORDER}|nw:0|space:no`;
}

/** Corpus chrF (Popović 2015) with sacreBLEU's defaults; each hypothesis counts against its closest reference. */
export function chrf(hypotheses: readonly string[], references: References): Score {
  const score = chrfFromStatistics(sumStatistics(chrfStatistics(hypotheses, references)));
  return { score, signature: chrfSignature(references) };
}
