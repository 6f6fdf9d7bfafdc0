import type { Codec } from '@ug/hanzi-decompose/codec';
import { ModelError, messageOf } from '../errors';
import type { Skip } from './bpe';
import { createSegmenter, type Segmenter, type Unit, untagged, type Writing } from './segmenter';
import { SLOT, slotAt } from './slots';

/** Starts and ends a sequence. */
export const BOUNDARY = 0;
const FIRST_BYTE = 1;
const FIRST_TOKEN = FIRST_BYTE + 256;

/** One language's half of a model. */
export interface Side extends Writing {
  /** Coarsest first. A piece that is not among `tokens` is split by the next unit, and at last into UTF-8 bytes. */
  units: Unit[];
  tokens: string[];
  /** For the `codec` unit: a saved codec of `@ug/hanzi-decompose`. */
  codec?: unknown;
}

export function vocabularySize(side: Side): number {
  return FIRST_TOKEN + side.tokens.length;
}

/** Words carry the space before them; the first gets one too, so that it is the same token anywhere. */
export function leadingSpace({ units, unspaced }: Pick<Side, 'units' | 'unspaced'>): string {
  return unspaced || units[0] === 'character' || units[0] === 'codec' ? '' : ' ';
}

const isByte = (id: number): boolean => id >= FIRST_BYTE && id < FIRST_TOKEN;

/** Maps any well-formed text to token ids and back, without loss. */
export class Vocabulary {
  readonly #side: Side;
  readonly #ids = new Map<string, number>();
  readonly #codec: Codec | undefined;
  readonly #segmenters: Segmenter[];

  private constructor(side: Side, codec?: Codec) {
    this.#side = side;
    this.#codec = codec;
    this.#segmenters = side.units.map((unit) => createSegmenter(unit, side, codec));
    for (const token of side.tokens) this.#ids.set(token, FIRST_TOKEN + this.#ids.size);
  }

  static async load(side: Side): Promise<Vocabulary> {
    const codecs = side.units.includes('codec') ? await import('@ug/hanzi-decompose/codec') : undefined;
    try {
      return new Vocabulary(side, codecs?.loadCodec(side.codec));
    } catch (error) {
      throw new ModelError(`the model's vocabulary for ${side.language} is damaged: ${messageOf(error)}`);
    }
  }

  has(token: string): boolean {
    return this.#ids.has(token);
  }

  idOf(token: string): number | undefined {
    return this.#ids.get(token);
  }

  /** A token as people read it. */
  label(id: number): string {
    if (id === BOUNDARY) return '</s>';
    return isByte(id) ? `<0x${(id - FIRST_BYTE).toString(16).toUpperCase()}>` : this.#side.tokens[id - FIRST_TOKEN]!;
  }

  /** The ids of `text`, ending in `BOUNDARY`. */
  encode(text: string, skip?: Skip): number[] {
    const ids: number[] = [];
    const spaced = leadingSpace(this.#side) + text;
    for (const part of this.has(slotAt('placeholder', 0)) ? spaced.split(SLOT) : [spaced]) {
      this.#append(ids, part, 0, skip);
    }
    ids.push(BOUNDARY);
    return ids;
  }

  #append(ids: number[], text: string, level: number, skip: Skip | undefined): void {
    const segmenter = this.#segmenters[level];
    if (segmenter === undefined) {
      for (const byte of new TextEncoder().encode(text)) ids.push(FIRST_BYTE + byte);
      return;
    }
    for (const piece of segmenter(text, skip)) {
      const id = this.#ids.get(piece);
      if (id === undefined) this.#append(ids, untagged(piece), level + 1, skip);
      else ids.push(id);
    }
  }

  decode(ids: readonly number[]): string {
    const pieces: string[] = [];
    const bytes: number[] = [];
    for (const id of [...ids, BOUNDARY]) {
      if (isByte(id)) {
        bytes.push(id - FIRST_BYTE);
        continue;
      }
      if (bytes.length > 0) {
        // By character, so that the codec cannot mistake them for one of its own tokens.
        pieces.push(...new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes.splice(0))));
      }
      if (id !== BOUNDARY) pieces.push(untagged(this.label(id)));
    }
    const text = this.#codec?.decode(pieces) ?? pieces.join('');
    const space = leadingSpace(this.#side);
    return text.startsWith(space) ? text.slice(space.length) : text;
  }
}
