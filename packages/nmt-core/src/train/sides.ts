import type { Codec } from '@ug/hanzi-decompose/codec';
import { createSegmenter, runsOf, type Segmenter, type Unit, untagged } from '../text/segmenter';
import { SLOT } from '../text/slots';
import { leadingSpace, type Side } from '../text/vocabulary';
import { learnMerges } from './merges';

export interface VocabularyOptions {
  units: Unit[];
  /** A rarer piece is split further. */
  minCount: number;
  /** How many merges `bpe` learns. By default the corpus decides. */
  merges?: number | undefined;
  /** When given, the only words that may be tokens. */
  words?: string[] | undefined;
}

const UNSPACED_SCRIPTS = ['Hans', 'Hant', 'Jpan', 'Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt'];
/** Merges are learned from at most this many texts, evenly spread. */
const SAMPLE = 100_000;
/** A network learns little about a rarer token, so by default merging stops here. */
const MERGE_COUNT = 30;
const MAX_MERGES = 8000;

type Counts = Iterable<readonly [string, number]>;

function countPieces(texts: Counts, segment: Segmenter): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [text, count] of texts)
    for (const piece of segment(text)) counts.set(piece, (counts.get(piece) ?? 0) + count);
  return counts;
}

async function codecFor(texts: Counts, language: string, minCount: number): Promise<Codec> {
  const { learnCodec } = await import('@ug/hanzi-decompose');
  const characters = countPieces(texts, (text) => [...text]);
  return learnCodec(
    Array.from(characters, ([character, count]) => character.repeat(count)),
    { minCount, variant: new Intl.Locale(language).language === 'ja' ? 'ja' : 'zh' },
  );
}

/** Learns one language's segmenters and tokens. `slots` are tokens of their own, and part the text around them. */
export async function learnSide(
  language: string,
  texts: readonly string[],
  options: VocabularyOptions,
  slots: readonly string[] = [],
): Promise<Side> {
  const { units, minCount } = options;
  const unspaced = UNSPACED_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '');
  const side: Side = { language, units, unspaced, tokens: [] };
  const corpus = (stride: number): Counts => ({
    *[Symbol.iterator]() {
      for (let i = 0; i < texts.length; i += stride) {
        const text = leadingSpace(side) + texts[i];
        for (const part of slots.length > 0 ? text.split(SLOT) : [text]) if (!slots.includes(part)) yield [part, 1];
      }
    },
  });

  const allowed = options.words && new Set(options.words);
  const tokens = new Set(slots);
  let rest = corpus(1);
  for (const unit of units) {
    let codec: Codec | undefined;
    // What the segmenter can produce is a token however rare it is.
    let parts: string[] = [];
    if (unit === 'bpe') {
      const words = countPieces(corpus(Math.ceil(texts.length / SAMPLE)), runsOf);
      side.merges = learnMerges(words, options.merges ?? MAX_MERGES, options.merges === undefined ? MERGE_COUNT : 2);
      parts = side.merges.flatMap((piece) => [piece, ...piece]);
    } else if (unit === 'codec') {
      codec = await codecFor(rest, language, minCount);
      side.codec = codec.toJSON();
      parts = codec.toJSON().codes.flatMap((code) => code.slice(1));
    }
    for (const part of parts) tokens.add(part);

    const rare: [string, number][] = [];
    for (const [piece, count] of [...countPieces(rest, createSegmenter(unit, side, codec))].sort(
      (a, b) => b[1] - a[1],
    )) {
      const barred = unit === 'word' && allowed && !allowed.has(piece.trim());
      if (!tokens.has(piece) && (count < minCount || barred)) rare.push([untagged(piece), count]);
      else tokens.add(piece);
    }
    rest = rare;
  }
  return { ...side, tokens: [...tokens] };
}
