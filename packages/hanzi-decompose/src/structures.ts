import { canonical } from './characters';
import type { Table, Variant } from './table';
import { isLayout, leaf, parseDescription, type Tree } from './tree';

/** From a character to its parts, for one variant. Only listed characters are cached, so memory is bounded. */
export class Structures {
  readonly #tables: readonly Table[];
  readonly #variant: Variant;
  readonly #trees = new Map<string, Tree>();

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
    const listed = this.#listed(character);
    if (listed !== undefined) return listed || character;
    const resolved = canonical(character);
    return this.#listed(resolved) || resolved;
  }

  components(character: string): string[] {
    const parts: string[] = [];
    for (const symbol of this.describe(character)) if (!isLayout(symbol)) parts.push(symbol);
    return parts;
  }

  readonly tree = (character: string): Tree => {
    const cached = this.#trees.get(character);
    if (cached) return cached;
    const description = this.#listed(character);
    if (description === undefined) {
      const resolved = canonical(character);
      return resolved === character ? leaf(character) : this.tree(resolved);
    }
    const tree = description ? parseDescription(description, this.tree, character) : leaf(character);
    this.#trees.set(character, tree);
    return tree;
  };

  /** The table's entry, if the text is exactly one listed character. */
  #listed(text: string): string | undefined {
    if (typeof text !== 'string' || text.length !== (text.codePointAt(0)! > 0xffff ? 2 : 1)) return undefined;
    for (const table of this.#tables) {
      const description = table.description(text, this.#variant);
      if (description !== undefined) return description;
    }
    return undefined;
  }
}
