import { NgramMatcher } from './matcher';
import { align, type References, referenceSignature, type Score, type Statistics, sumStatistics } from './references';
import { type Tokenizer, tokenize } from './tokenize';

const ORDER = 4;
const MATCHED = 2;
const TOTAL = MATCHED + ORDER;

export interface BleuOptions {
  /** @defaultValue '13a' */
  tokenize?: Tokenizer;
  /** @defaultValue false */
  lowercase?: boolean;
}

/**
 * Ten counts for each hypothesis: its length, the closest reference length, matched 1- to 4-grams, and all 1- to
 * 4-grams. To score an n-best list, repeat its entry in `references`: a run of equal entries is read once.
 */
export function bleuStatistics(
  hypotheses: readonly string[],
  references: References,
  { tokenize: tokenizer = '13a', lowercase = false }: BleuOptions = {},
): Statistics[] {
  let ids = new Map<string, number>();
  const idOf = (token: string): number => {
    if (token.length === 1) return -token.charCodeAt(0);
    return ids.getOrInsert(token, ids.size + 1);
  };
  const read = (text: string): number[] => tokenize(lowercase ? text.toLowerCase() : text, tokenizer).map(idOf);
  const matcher = new NgramMatcher(ORDER);
  let wanted: number[][] = [];
  return align(hypotheses, references).map(([hypothesis, answers], i) => {
    if (references[i] !== references[i - 1]) {
      ids = new Map();
      wanted = answers.map(read).sort((a, b) => a.length - b.length);
      matcher.load(wanted);
    }
    const found = read(hypothesis);
    const gap = (tokens: number[]): number => Math.abs(tokens.length - found.length);
    const closest = wanted.reduce((best, tokens) => (gap(tokens) < gap(best) ? tokens : best));
    const counts = [found.length, closest.length, 0, 0, 0, 0, 0, 0, 0, 0];
    matcher.match(found, counts, MATCHED);
    for (let n = 0; n < ORDER; n++) counts[TOTAL + n] = Math.max(0, found.length - n);
    return counts;
  });
}

/**
 * BLEU from statistics, with sacreBLEU's exponential smoothing. With `effectiveOrder`, lengths of n-gram that the
 * hypothesis is too short for are left out, as the score of a single sentence needs.
 */
export function bleuFromStatistics(counts: ArrayLike<number>, effectiveOrder = false): number {
  if (counts[MATCHED] === 0) return 0;
  let product = 1;
  let smoothed = 1;
  let order = 0;
  for (; order < ORDER && counts[TOTAL + order]! > 0; order++) {
    const matched = counts[MATCHED + order]!;
    if (matched <= 0) smoothed /= 2;
    product *= (matched > 0 ? matched : smoothed) / counts[TOTAL + order]!;
  }
  if (order === 0 || (order < ORDER && !effectiveOrder)) return 0;
  return 100 * Math.exp(Math.min(0, 1 - counts[1]! / counts[0]!) + Math.log(product) / order);
}

export function bleuSignature(references: References, { tokenize = '13a', lowercase }: BleuOptions): string {
  return `${referenceSignature(references)}|case:${lowercase ? 'lc' : 'mixed'}|eff:no|tok:${tokenize}|smooth:exp`;
}

/** Corpus BLEU (Papineni et al. 2002) with sacreBLEU's defaults. It is 0 if no hypothesis has four tokens. */
export function bleu(hypotheses: readonly string[], references: References, options: BleuOptions = {}): Score {
  const score = bleuFromStatistics(sumStatistics(bleuStatistics(hypotheses, references, options)));
  return { score, signature: bleuSignature(references, options) };
}
