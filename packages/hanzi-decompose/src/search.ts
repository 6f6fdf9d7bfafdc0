import { querySymbols } from './characters';
import { add } from './collections';
import type { Structures } from './structures';
import { checkDescription, isLayout, namedParts } from './tree';

/** From parts to characters, for one variant. Results are in table order. */
export class Search {
  readonly #structures: Structures;
  readonly #characters: readonly string[];
  /** By part: the characters that have it at their first level, as indices, once for each time it is there. */
  readonly #users = new Map<string, number[]>();
  #byExpansion: Map<string, string[]> | undefined;

  constructor(structures: Structures) {
    this.#structures = structures;
    this.#characters = structures.characters();
    this.#characters.forEach((character, index) => {
      for (const part of namedParts(structures.describe(character))) this.#users.getOrInsert(part, []).push(index);
    });
  }

  charactersWith(query: string): string[] {
    const wanted = new Map<string, number>();
    for (const part of querySymbols(query)) add(wanted, part);
    let matches: number[] | undefined;
    for (const [part, times] of wanted) {
      const found = this.#occurrences(part);
      matches = (matches ?? [...found.keys()]).filter((index) => (found.get(index) ?? 0) >= times);
      if (matches.length === 0) break;
    }
    return (matches ?? []).sort((a, b) => a - b).map((index) => this.#characters[index]!);
  }

  /** Characters whose description is the same once both are written down to their leaves; closest wording first. */
  composeAll(description: string): string[] {
    const symbols = querySymbols(description);
    checkDescription(symbols);
    if (symbols.length === 1) return symbols;
    const exact = (character: string): number => Number(this.#structures.describe(character) === symbols.join(''));
    return (this.#expansions().get(this.#expand(symbols)) ?? []).toSorted((a, b) => exact(b) - exact(a));
  }

  #expansions(): Map<string, string[]> {
    this.#byExpansion ??= Map.groupBy(this.#characters, (character) =>
      this.#expand([...this.#structures.describe(character)]),
    );
    return this.#byExpansion;
  }

  #expand(symbols: readonly string[]): string {
    return symbols.map((symbol) => (isLayout(symbol) ? symbol : this.#structures.tree(symbol).ids)).join('');
  }

  /** How often the part occurs in each character that has it. A character without parts has itself once. */
  #occurrences(part: string): Map<number, number> {
    const found = new Map<number, number>();
    const climb = (character: string): void => {
      for (const index of this.#users.get(character) ?? []) {
        const user = this.#characters[index]!;
        if (user !== character) climb(user);
        add(found, index);
      }
    };
    climb(part);
    return found;
  }
}
