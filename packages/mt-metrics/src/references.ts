/** For each hypothesis, its right answer or a list of them. */
export type References = readonly (string | readonly string[])[];

export interface Score {
  /** From 0 to 100. */
  score: number;
  /** The settings that produced it, in sacreBLEU's notation. */
  signature: string;
}

/** Pairs each hypothesis with its list of references. */
export function align<T>(hypotheses: readonly T[], references: References): [T, readonly string[]][] {
  if (hypotheses.length !== references.length) {
    throw new RangeError(`${hypotheses.length} hypotheses but ${references.length} references`);
  }
  if (hypotheses.length === 0) throw new RangeError('there are no hypotheses to score');
  return references.map((reference, i) => {
    if (typeof reference === 'string') return [hypotheses[i]!, [reference]];
    if (reference.length === 0) throw new RangeError(`hypothesis ${i + 1} has no reference`);
    return [hypotheses[i]!, reference];
  });
}

/** One sentence's counts for a metric. Those of a corpus are their sum. */
export type Statistics = number[];

/** Adds up the statistics of sentences. */
export function sumStatistics(sentences: readonly Statistics[]): Statistics {
  const total = sentences[0]?.map(() => 0) ?? [];
  for (const counts of sentences) for (let i = 0; i < total.length; i++) total[i]! += counts[i]!;
  return total;
}

/** The part of a signature that counts the references. */
export function referenceSignature(references: References): string {
  const sizes = new Set(references.map((answers) => (typeof answers === 'string' ? 1 : answers.length)));
  return `nrefs:${sizes.size === 1 ? [...sizes][0] : 'var'}`;
}
