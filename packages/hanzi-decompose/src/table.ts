/** Whose glyphs to describe: mainland China's or Japan's. */
export type Variant = 'zh' | 'ja';

/** The end of plane 3, the last that holds ideographs. */
const CODE_POINTS = 0x40000;

/**
 * One-level descriptions, read in place from lines of `[character=]description[\tJapanese description]`.
 * A line with no character is for the code point after the previous line's.
 */
export class Table {
  readonly #text: string;
  /** By code point: one more than the offset of its description, or 0. */
  #starts: Uint32Array | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** Empty for a character without parts, and undefined for one that is not listed. */
  description(character: string, variant: Variant): string | undefined {
    const start = this.#index()[character.codePointAt(0)!];
    if (!start) return undefined;
    const line = this.#text.slice(start - 1, this.#text.indexOf('\n', start - 1));
    const tab = line.indexOf('\t');
    if (tab < 0) return line;
    return variant === 'ja' ? line.slice(tab + 1) : line.slice(0, tab);
  }

  /** In code point order. */
  characters(): string[] {
    const characters: string[] = [];
    this.#index().forEach((start, codePoint) => {
      if (start) characters.push(String.fromCodePoint(codePoint));
    });
    return characters;
  }

  #index(): Uint32Array {
    if (this.#starts) return this.#starts;
    const text = this.#text;
    const starts = new Uint32Array(CODE_POINTS);
    let codePoint = 0;
    let equals = text.indexOf('=');
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf('\n', start);
      codePoint++;
      if (equals >= 0 && equals < end) {
        codePoint = text.codePointAt(start)!;
        start = equals + 1;
        equals = text.indexOf('=', end);
      }
      starts[codePoint] = start + 1;
      start = end + 1;
    }
    this.#starts = starts;
    return starts;
  }
}
