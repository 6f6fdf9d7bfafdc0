/** Whose glyphs to describe: mainland China's or Japan's. */
export type Variant = 'zh' | 'ja';

/** The end of plane 3, the last that holds ideographs. */
const CODE_POINTS = 0x40000;
/** Unicode's first block of ideographs holds the familiar ones, so it goes before Extension A. */
const BLOCKS = [
  [0x4e00, 0xa000],
  [0, 0x4e00],
  [0xa000, CODE_POINTS],
] as const;
const EQUALS = 0x3d;

/**
 * One-level descriptions, read in place from lines of `[character=]description[\tJapanese description]`.
 * Lines are in code point order, and one with no character is for the code point after the previous line's.
 */
export class Table {
  readonly #text: string;
  /** By code point: one more than the offset of its description, or 0. */
  #starts: Uint32Array | undefined;
  /** The first line that is not indexed yet, and the code point of the line before it. */
  #offset = 0;
  #codePoint = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Empty for a character without parts, and undefined for one that is not listed. */
  description(codePoint: number, variant: Variant): string | undefined {
    const start = this.#indexTo(codePoint)[codePoint];
    if (!start) return undefined;
    const line = this.#text.slice(start - 1, this.#text.indexOf('\n', start - 1));
    const tab = line.indexOf('\t');
    if (tab < 0) return line;
    return variant === 'ja' ? line.slice(tab + 1) : line.slice(0, tab);
  }

  characters(): string[] {
    const starts = this.#indexTo(CODE_POINTS);
    const characters: string[] = [];
    for (const [first, end] of BLOCKS) {
      for (let codePoint = first; codePoint < end; codePoint++) {
        if (starts[codePoint]) characters.push(String.fromCodePoint(codePoint));
      }
    }
    return characters;
  }

  /** Reads no further than it must, since most texts never reach the long astral part. */
  #indexTo(last: number): Uint32Array {
    const text = this.#text;
    this.#starts ??= new Uint32Array(CODE_POINTS);
    while (this.#codePoint < last && this.#offset < text.length) {
      let start = this.#offset;
      const first = text.codePointAt(start)!;
      const width = first > 0xffff ? 2 : 1;
      this.#codePoint++;
      if (text.charCodeAt(start + width) === EQUALS) {
        this.#codePoint = first;
        start += width + 1;
      }
      this.#starts[this.#codePoint] = start + 1;
      this.#offset = text.indexOf('\n', start) + 1;
    }
    return this.#starts;
  }
}
