import { canonical } from './characters';
import type { Table, Variant } from './table';
import { leaf, namedParts, parseDescription, type Tree } from './tree';

/** The code point of a text that is exactly one, or -1. */
function soleCodePoint(text: string): number {
  const codePoint = typeof text === 'string' ? (text.codePointAt(0) ?? -1) : -1;
  return codePoint >= 0 && text.length === (codePoint > 0xffff ? 2 : 1) ? codePoint : -1;
}

/** From a character to its parts, for one variant. Only listed characters are cached, so memory is bounded. */
export class Structures {
  readonly #tables: readonly Table[];
  readonly #variant: Variant;
  readonly #parts = new Map<number, readonly string[]>();
  readonly #trees = new Map<number, Tree>();

  constructor(tables: readonly Table[], variant: Variant) {
    this.#tables = tables;
    this.#variant = variant;
  }

  /** Every listed character, table by table. */
  characters(): string[] {
    return this.#tables.flatMap((table) => table.characters());
  }

  /** One level; the character itself if it has no parts. */
  describe(character: string): string {
    const listed = this.#listed(soleCodePoint(character));
    if (listed !== undefined) return listed || character;
    const resolved = canonical(character);
    return this.#listed(soleCodePoint(resolved)) || resolved;
  }

  components(character: string): string[] {
    const codePoint = soleCodePoint(character);
    let parts = this.#parts.get(codePoint);
    if (!parts) {
      const description = this.#listed(codePoint);
      if (description === undefined) return namedParts(this.describe(character));
      parts = namedParts(description || character);
      this.#parts.set(codePoint, parts);
    }
    return parts.slice();
  }

  readonly tree = (character: string): Tree => {
    const codePoint = soleCodePoint(character);
    const cached = this.#trees.get(codePoint);
    if (cached) return cached;
    const description = this.#listed(codePoint);
    if (description === undefined) {
      const resolved = canonical(character);
      return resolved === character ? leaf(character) : this.tree(resolved);
    }
    const tree = description ? parseDescription(description, this.tree, character) : leaf(character);
    this.#trees.set(codePoint, tree);
    return tree;
  };

  #listed(codePoint: number): string | undefined {
    let description: string | undefined;
    for (let i = 0; description === undefined && i < this.#tables.length; i++) {
      description = this.#tables[i]!.description(codePoint, this.#variant);
    }
    return description;
  }
}
