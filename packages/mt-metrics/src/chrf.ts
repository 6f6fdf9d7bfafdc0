import { align, type References, type Score } from './references';

const ORDER = 6;
const BETA = 2;

/** Counts of one n-gram order. They add up over a corpus. */
interface Counts {
  hypothesis: number;
  reference: number;
  matched: number;
}

function countNgrams(hypothesis: string, reference: string): Counts[] {
  const [ours, theirs] = [[...hypothesis.replace(/\s/g, '')], [...reference.replace(/\s/g, '')]];
  return Array.from({ length: ORDER }, (_, index) => {
    const ngrams = (text: string[]): string[] => text.slice(index).map((_, i) => text.slice(i, i + index + 1).join(''));
    const [found, wanted] = [ngrams(ours), ngrams(theirs)];
    const unmatched = new Map<string, number>();
    for (const ngram of wanted) unmatched.set(ngram, (unmatched.get(ngram) ?? 0) + 1);
    let matched = 0;
    for (const ngram of found) {
      const left = unmatched.get(ngram);
      if (!left) continue;
      unmatched.set(ngram, left - 1);
      matched++;
    }
    // As in sacreBLEU, an order that the reference is too short for does not count against the hypothesis.
    return { hypothesis: wanted.length > 0 ? found.length : 0, reference: wanted.length, matched };
  });
}

function fScore(orders: readonly Counts[]): number {
  let precision = 0;
  let recall = 0;
  const used = orders.filter((counts) => counts.hypothesis > 0 && counts.reference > 0);
  for (const { hypothesis, reference, matched } of used) {
    precision += matched / hypothesis / used.length;
    recall += matched / reference / used.length;
  }
  return precision + recall === 0 ? 0 : (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall);
}

/** Corpus chrF (Popović 2015) with sacreBLEU's defaults; each hypothesis counts against its closest reference. */
export function chrf(hypotheses: readonly string[], references: References): Score {
  const totals = countNgrams('', '');
  const sizes = new Set<number>();
  for (const [hypothesis, answers] of align(hypotheses, references)) {
    sizes.add(answers.length);
    const closest = answers
      .map((answer) => countNgrams(hypothesis, answer))
      .reduce((best, counts) => (fScore(counts) > fScore(best) ? counts : best));
    for (const [index, total] of totals.entries()) {
      for (const key of ['hypothesis', 'reference', 'matched'] as const) total[key] += closest[index]![key];
    }
  }
  const signature = `nrefs:${sizes.size === 1 ? [...sizes][0] : 'var'}|case:mixed|eff:yes|nc:${ORDER}|nw:0|space:no`;
  return { score: fScore(totals), signature };
}
