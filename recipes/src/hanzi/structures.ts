// Chooses one description for each ideograph and language among BabelStone's.

/** One description of a character, with the letters of the regions whose glyph it fits. */
export interface SourceRow {
  readonly source: string;
  readonly description: string;
}

/** Descriptions by language; an empty one means that the character has no parts. */
export interface Structure {
  readonly zh: string;
  readonly ja: string;
}

/** Marks of an approximate shape or of a particular glyph, which name no part. */
const DECORATION = /\u303E|\p{Variation_Selector}/gu;
/** Unencoded or unknown parts, and subtraction, whose operands are not parts. */
const UNUSABLE = /[{？\u31EF]/u;

/** The region's own glyph first, then other regions', then BabelStone's alternatives (X) and variants (Z). */
function rank({ source }: SourceRow, region: string): number {
  if (source.includes(region)) return 0;
  return /^(X|Z|UCS2003)$/.test(source) ? 2 : 1;
}

/** Descriptions in canonical characters, with no placeholder, for every character of the source. */
export function chooseStructures(
  rows: ReadonlyMap<string, readonly SourceRow[]>,
  fragments: ReadonlyMap<string, string>,
  radicals: ReadonlyMap<string, string>,
): Map<string, Structure> {
  function clean(character: string, description: string): string | undefined {
    const filled = description.replace(DECORATION, '').replace(/\{\d+\}/g, (name) => fragments.get(name) ?? name);
    const cleaned = Array.from(filled, (symbol) => radicals.get(symbol) ?? symbol).join('');
    if (UNUSABLE.test(cleaned)) return undefined;
    // A lone symbol is a look-alike, and a stand-in for a fragment may be the whole character.
    return [...cleaned].length === 1 || cleaned.includes(character) ? '' : cleaned;
  }

  const structures = new Map<string, Structure>();
  for (const [character, own] of rows) {
    const best = (candidates: readonly SourceRow[]): string | undefined =>
      candidates.map((row) => clean(character, row.description)).find((description) => description !== undefined);
    const zh = best(own.toSorted((a, b) => rank(a, 'G') - rank(b, 'G'))) ?? '';
    structures.set(character, { zh, ja: best(own.filter((row) => rank(row, 'J') === 0)) ?? zh });
  }
  return structures;
}

/** The given characters and their parts at every depth. Throws if a character contains itself. */
export function withParts(characters: Iterable<string>, structures: ReadonlyMap<string, Structure>): Set<string> {
  const found = new Set<string>();
  function visit(character: string, path: readonly string[]): void {
    const structure = structures.get(character);
    if (structure === undefined || found.has(character)) return;
    if (path.includes(character)) throw new Error(`A character contains itself: ${[...path, character].join(' > ')}`);
    for (const part of structure.zh + structure.ja) visit(part, [...path, character]);
    found.add(character);
  }
  for (const character of characters) visit(character, []);
  return found;
}
