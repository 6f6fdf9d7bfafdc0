import { isPseudo } from './tokens';

export const FORMAT = 'ug-hanzi-codec';
export const VERSION = 1;

/** A rare character, its head (a component, a class or a pseudo-character) and its tail (a pseudo-character). */
export type Code = readonly [character: string, head: string, tail: string];

export interface CodecJson {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly minCount: number;
  /** Most frequent character first: decoding guesses in this order. */
  readonly codes: readonly Code[];
}

/** Replaces rare characters by pairs of shared tokens, and back. Get one from `learnCodec` or `loadCodec`. */
export class Codec {
  /** The threshold that it was learned with. */
  readonly minCount: number;
  readonly #byCharacter = new Map<string, Code>();
  /** By head, then by tail. */
  readonly #byCode = new Map<string, Map<string, string>>();

  constructor(codes: readonly Code[], minCount: number) {
    this.minCount = minCount;
    for (const [character, head, tail] of codes) {
      this.#byCharacter.set(character, [character, head, tail]);
      this.#byCode.getOrInsertComputed(head, () => new Map()).set(tail, character);
    }
  }

  /** Two tokens for each rare character, and one for any other, including those that the corpus lacked. */
  encode(text: string): string[] {
    const tokens: string[] = [];
    for (const character of text) {
      const code = this.#byCharacter.get(character);
      if (code) tokens.push(code[1], code[2]);
      else tokens.push(character);
    }
    return tokens;
  }

  /** The inverse of `encode`. It guesses at a pair that has no character, and never returns a pseudo-character. */
  decode(tokens: readonly string[]): string {
    let text = '';
    for (let start = 0; start < tokens.length;) {
      const head = isPseudo(tokens[start]!) ? '' : tokens[start++]!;
      let end = start;
      while (end < tokens.length && isPseudo(tokens[end]!)) end++;
      // Pseudo-characters pair off, so the token before a run is a head exactly when the run's length is odd.
      text += (end - start) % 2 === 1 ? this.#character(head, tokens[start++]!) : head;
      for (; start < end; start += 2) text += this.#character(tokens[start]!, tokens[start + 1]!);
    }
    return text;
  }

  toJSON(): CodecJson {
    const codes = Array.from(this.#byCharacter.values(), (code): Code => [...code]);
    return { format: FORMAT, version: VERSION, minCount: this.minCount, codes };
  }

  /** The pair's character, else the most frequent one with that head, else the head if it is text. */
  #character(head: string, tail: string): string {
    const tails = this.#byCode.get(head);
    return tails?.get(tail) ?? tails?.values().next().value ?? (isPseudo(head) ? '' : head);
  }
}
