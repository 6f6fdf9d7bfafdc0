/**
 * Byte-pair encoding over characters (Sennrich et al. 2016): the pieces that arise by joining the commonest neighbours
 * again and again, until there are `limit` of them or none would occur `minCount` times.
 */
export function learnMerges(wordCounts: ReadonlyMap<string, number>, limit: number, minCount: number): string[] {
  const words = Array.from(wordCounts, ([word, count]) => ({ pieces: [...word], count }));
  type Word = (typeof words)[number];
  /** By the text of two neighbours. `words` may list a word twice, or one that no longer has them. */
  const joins = new Map<string, { count: number; words: Word[] }>();
  const frequent = new Map<string, { count: number }>();
  const tally = (text: string, word: Word, sign: 1 | -1): void => {
    const join = joins.get(text) ?? { count: 0, words: [] };
    joins.set(text, join);
    join.count += sign * word.count;
    if (sign > 0) join.words.push(word);
    if (join.count >= minCount) frequent.set(text, join);
    else frequent.delete(text);
  };
  for (const word of words) {
    for (let i = 1; i < word.pieces.length; i++) tally(word.pieces[i - 1]! + word.pieces[i], word, 1);
  }

  const merges = new Set<string>();
  while (merges.size < limit && frequent.size > 0) {
    let [best, most] = ['', 0];
    frequent.forEach(({ count }, text) => {
      if (count > most) [best, most] = [text, count];
    });
    merges.add(best);
    for (const word of joins.get(best)!.words.splice(0)) {
      const { pieces } = word;
      for (let i = 0; i + 1 < pieces.length; i++) {
        const [before, left, right, after] = [pieces[i - 1], pieces[i]!, pieces[i + 1]!, pieces[i + 2]];
        if (left + right !== best) continue;
        pieces.splice(i, 2, best);
        tally(best, word, -1);
        if (before !== undefined) {
          tally(before + left, word, -1);
          tally(before + best, word, 1);
        }
        if (after !== undefined) {
          tally(right + after, word, -1);
          tally(best + after, word, 1);
        }
      }
    }
  }
  return [...merges];
}
