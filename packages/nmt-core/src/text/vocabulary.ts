import { segmenters, type Unit } from './segmenter';

/** Starts and ends a sequence. */
export const BOUNDARY = 0;
const FIRST_BYTE = 1;
const FIRST_TOKEN = FIRST_BYTE + 256;

/** One language's half of a model. */
export interface Side {
  /** BCP 47 tag. */
  language: string;
  /** Coarsest first. A piece that is not among `tokens` is split by the next unit, and at last into UTF-8 bytes. */
  units: Unit[];
  tokens: string[];
}

export interface VocabularyOptions {
  units: Unit[];
  /** A rarer piece is split further. */
  minCount: number;
  /** When given, the only words that may be tokens. */
  words?: string[] | undefined;
}

export function vocabularySize(side: Side): number {
  return FIRST_TOKEN + side.tokens.length;
}

/** Words carry the space before them; the first gets one too, so that it is the same token anywhere. */
const leadingSpace = (units: readonly Unit[]): string => (units[0] === 'character' ? '' : ' ');

export function learnSide(language: string, texts: readonly string[], options: VocabularyOptions): Side {
  const { units, minCount } = options;
  const allowed = options.words && new Set(options.words);
  const tokens = new Set<string>();
  let rest: Iterable<readonly [string, number]> = texts.map((text) => [leadingSpace(units) + text, 1]);
  for (const unit of units) {
    const counts = new Map<string, number>();
    for (const [text, count] of rest) {
      for (const piece of segmenters[unit](text)) counts.set(piece, (counts.get(piece) ?? 0) + count);
    }
    for (const [piece, count] of [...counts].sort((a, b) => b[1] - a[1])) {
      const barred = unit === 'word' && allowed && !allowed.has(piece.trim());
      if (!tokens.has(piece) && (count < minCount || barred)) continue;
      tokens.add(piece);
      counts.delete(piece);
    }
    rest = counts;
  }
  return { language, units, tokens: [...tokens] };
}

/** Maps any well-formed text to token ids and back, without loss. */
export class Vocabulary {
  readonly #side: Side;
  readonly #ids = new Map<string, number>();

  constructor(side: Side) {
    this.#side = side;
    for (const token of side.tokens) this.#ids.set(token, FIRST_TOKEN + this.#ids.size);
  }

  has(token: string): boolean {
    return this.#ids.has(token);
  }

  /** The ids of `text`, ending in `BOUNDARY`. */
  encode(text: string): number[] {
    const ids: number[] = [];
    this.#append(ids, leadingSpace(this.#side.units) + text, 0);
    ids.push(BOUNDARY);
    return ids;
  }

  #append(ids: number[], text: string, level: number): void {
    const unit = this.#side.units[level];
    if (unit === undefined) {
      for (const byte of new TextEncoder().encode(text)) ids.push(FIRST_BYTE + byte);
      return;
    }
    for (const piece of segmenters[unit](text)) {
      const id = this.#ids.get(piece);
      if (id === undefined) this.#append(ids, piece, level + 1);
      else ids.push(id);
    }
  }

  decode(ids: readonly number[]): string {
    let text = '';
    const bytes: number[] = [];
    for (const id of [...ids, BOUNDARY]) {
      if (id >= FIRST_BYTE && id < FIRST_TOKEN) {
        bytes.push(id - FIRST_BYTE);
        continue;
      }
      if (bytes.length > 0)
        text += new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes.splice(0)));
      if (id !== BOUNDARY) text += this.#side.tokens[id - FIRST_TOKEN];
    }
    const space = leadingSpace(this.#side.units);
    return text.startsWith(space) ? text.slice(space.length) : text;
  }
}
