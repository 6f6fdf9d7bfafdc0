import { tally } from '../util/vocabulary';
import { createMasker, LiteralLearner, type Literals } from './literals';
import { createStemmer, isUyghurWord, learnMorphs, type Morphs, splitBySyllable } from './morphs';
import { createJoiner, learnSpacing, type Spacing } from './spacing';
import { isUyghur, splitAtSpaces, splitText, standardize } from './tokens';

/** A source text and its translation. */
export type Pair = readonly [source: string, target: string];

export interface TextOptions {
  from: string;
  to: string;
  segmentation: 'stem' | 'syllable' | 'word' | 'none';
  direction: 'forward' | 'backward';
}

/** All that turns text into a model's tokens and back. */
export interface TextModel extends TextOptions {
  literals: Literals;
  morphs: Morphs;
  spacing: Spacing;
}

/** A token of a source text. */
export interface Piece {
  token: string;
  /** What to write if it is copied: the whole word for a stem, and nothing for a suffix. */
  text: string;
  masked: boolean;
}

export function learnText(pairs: readonly Pair[], options: TextOptions): TextModel {
  const { from, to, segmentation, direction } = options;
  const literals = new LiteralLearner();
  const words = new Map<string, number>();
  for (const [source, target] of pairs) {
    const tokens = splitText(standardize(source, from));
    literals.add(tokens, tokens.some((token) => token < '\x80') ? splitText(target) : []);
    if (segmentation === 'stem' && isUyghur(from))
      for (const token of tokens) if (isUyghurWord(token)) tally(words, token);
  }
  const every = Math.ceil(pairs.length / 20_000);
  const spacing = learnSpacing(pairs.filter((_, i) => i % every === 0).map(([, text]) => standardize(text, to)));
  return { from, to, segmentation, direction, literals: literals.finish(), morphs: learnMorphs(words), spacing };
}

const CACHED_WORDS = 200_000;

export class TextCodec {
  private readonly mask: (token: string) => string | undefined;
  private readonly splitWord: ((word: string) => string[]) | undefined;
  private readonly joinTokens: (tokens: readonly string[]) => string;
  private readonly pieces = new Map<string, Piece[]>();

  constructor(readonly model: TextModel) {
    this.mask = createMasker(model.literals);
    this.joinTokens = createJoiner(model.spacing);
    if (!isUyghur(model.from)) return;
    if (model.segmentation === 'stem') this.splitWord = createStemmer(model.morphs);
    if (model.segmentation === 'syllable') this.splitWord = splitBySyllable;
  }

  source(text: string): Piece[] {
    const { segmentation, from } = this.model;
    if (segmentation === 'none') return this.directed(splitAtSpaces(text).map((word) => plain(word)));
    const pieces: Piece[] = [];
    for (const word of splitText(standardize(text, from))) pieces.push(...this.piecesOf(word));
    return this.directed(pieces);
  }

  target(text: string): string[] {
    const { segmentation, to } = this.model;
    return this.directed(segmentation === 'none' ? splitAtSpaces(text) : splitText(standardize(text, to)));
  }

  /** The tokens of a training pair, in which a literal is masked if it was copied, and the positions of those copies. */
  pair([sourceText, targetText]: Pair): { source: string[]; target: string[]; copies: [number, number][] } {
    const target = this.target(targetText);
    const copies: [number, number][] = [];
    const source = this.source(sourceText).map(({ token, text, masked }, i) => {
      if (!masked) return token;
      const j = target.indexOf(text);
      if (j < 0) return text;
      copies.push([i, j]);
      target[j] = token;
      return token;
    });
    return { source, target, copies };
  }

  /** Target tokens, in the model's direction, as text. */
  join(tokens: string[]): string {
    const ordered = this.directed(tokens);
    return this.model.segmentation === 'none' ? ordered.join(' ') : this.joinTokens(ordered);
  }

  private directed<Token>(tokens: Token[]): Token[] {
    return this.model.direction === 'backward' ? tokens.toReversed() : tokens;
  }

  private piecesOf(word: string): Piece[] {
    let pieces = this.pieces.get(word);
    if (!pieces) {
      const mask = this.mask(word);
      const tokens = this.splitWord && isUyghurWord(word) ? this.splitWord(word) : [word];
      pieces = mask
        ? [{ token: mask, text: word, masked: true }]
        : tokens.map((token, i) => plain(token, i ? '' : word));
      if (this.pieces.size === CACHED_WORDS) this.pieces.clear();
      this.pieces.set(word, pieces);
    }
    return pieces;
  }
}

const plain = (token: string, text = token): Piece => ({ token, text, masked: false });
