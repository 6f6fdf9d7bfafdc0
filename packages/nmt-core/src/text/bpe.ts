/** Leaves out each possible merge with some probability (Provilkov et al. 2020). */
export type Skip = () => boolean;

/** Joins the characters of a word, always at the neighbours whose union has the lowest rank. */
export function mergeCharacters(word: string, ranks: ReadonlyMap<string, number>, skip?: Skip): string[] {
  const pieces = [...word];
  const rankAt = (i: number): number =>
    (i + 1 < pieces.length ? ranks.get(pieces[i]! + pieces[i + 1]) : undefined) ?? Infinity;
  const joins = pieces.map((_, i) => rankAt(i));
  for (;;) {
    let [best, lowest] = [-1, Infinity];
    for (let i = 0; i < joins.length; i++) {
      if (joins[i]! >= lowest || skip?.()) continue;
      best = i;
      lowest = joins[i]!;
    }
    if (best < 0) return pieces;
    pieces.splice(best, 2, pieces[best]! + pieces[best + 1]);
    joins.splice(best, 2, rankAt(best));
    if (best > 0) joins[best - 1] = rankAt(best - 1);
  }
}
