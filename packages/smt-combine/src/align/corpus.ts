import type { Pair, TextCodec } from '../text/codec';
import { type Rows, RowsBuilder, rowAt, rowCount } from '../util/rows';
import { Vocabulary } from '../util/vocabulary';

/** Training pairs with more tokens than this on a side are left out. */
export const MAX_TRAINING_TOKENS = 120;

export interface Side extends Rows {
  words: string[];
}

/** A link from source position i to target position j, as one integer. */
export const link = (i: number, j: number): number => (i << 16) | j;
export const sourceOf = (link: number): number => link >> 16;
export const targetOf = (link: number): number => link & 0xffff;

export interface Corpus {
  source: Side;
  target: Side;
  /** The links between literals and their copies. */
  copies: Rows;
  /** The number of pairs that were empty on a side or too long. Their rows are empty. */
  skipped: number;
}

export const wordsAt = (side: Side, s: number): string[] => Array.from(rowAt(side, s), (id) => side.words[id]!);

/** The tokens of each sentence that was not left out. */
export function* sentencesOf(side: Side): Generator<string[]> {
  for (let s = 0; s < rowCount(side); s++) if (side.starts[s]! < side.starts[s + 1]!) yield wordsAt(side, s);
}

export function encodeCorpus(pairs: readonly Pair[], codec: TextCodec): Corpus {
  const [sourceWords, targetWords] = [new Vocabulary(), new Vocabulary()];
  const [sources, targets, copies] = [new RowsBuilder(), new RowsBuilder(), new RowsBuilder()];
  const fits = (tokens: string[]): boolean => tokens.length > 0 && tokens.length <= MAX_TRAINING_TOKENS;
  let skipped = 0;
  for (const texts of pairs) {
    let pair = codec.pair(texts);
    if (!fits(pair.source) || !fits(pair.target)) {
      pair = { source: [], target: [], copies: [] };
      skipped++;
    }
    sources.add(pair.source.map((word) => sourceWords.add(word)));
    targets.add(pair.target.map((word) => targetWords.add(word)));
    copies.add(pair.copies.map(([i, j]) => link(i, j)));
  }
  return {
    source: { ...sources.finish(), words: sourceWords.words },
    target: { ...targets.finish(), words: targetWords.words },
    copies: copies.finish(),
    skipped,
  };
}
