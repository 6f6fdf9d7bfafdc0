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
