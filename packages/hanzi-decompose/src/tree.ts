/** Unicode's description characters, in code point order from U+2FF0. */
const LAYOUT_NAMES = {
  '⿰': 'left to right',
  '⿱': 'top to bottom',
  '⿲': 'left, middle, right',
  '⿳': 'top, middle, bottom',
  '⿴': 'full surround',
  '⿵': 'surround from above',
  '⿶': 'surround from below',
  '⿷': 'surround from left',
  '⿸': 'surround from upper left',
  '⿹': 'surround from upper right',
  '⿺': 'surround from lower left',
  '⿻': 'overlaid',
  '⿼': 'surround from right',
  '⿽': 'surround from lower right',
  '⿾': 'mirrored',
  '⿿': 'rotated',
} as const;

/** How parts are arranged, as a Unicode ideographic description character. */
export type Layout = keyof typeof LAYOUT_NAMES;

/** A character, or a group of parts that Unicode does not encode. Trees are frozen and share their branches. */
export interface Tree {
  /** Absent from a group. */
  readonly character?: string;
  /** Absent from a leaf. */
  readonly layout?: Layout;
  /** Empty in a leaf. */
  readonly parts: readonly Tree[];
  /** The ideographic description sequence of the whole tree, down to its leaves. */
  readonly ids: string;
}

export function isLayout(symbol: string): symbol is Layout {
  const unit = symbol.charCodeAt(0);
  return unit >= 0x2ff0 && unit <= 0x2fff;
}

function arity(layout: Layout): number {
  if (layout === '⿲' || layout === '⿳') return 3;
  return layout === '⿾' || layout === '⿿' ? 1 : 2;
}

const NO_PARTS: readonly Tree[] = /* @__PURE__ */ Object.freeze([]);

export function leaf(character: string): Tree {
  return Object.freeze({ character, parts: NO_PARTS, ids: character });
}

/** The characters that a description names, in order. A lone layout symbol is a character like any other. */
export function namedParts(description: string): string[] {
  const parts: string[] = [];
  for (const symbol of description) if (!isLayout(symbol)) parts.push(symbol);
  return parts.length > 0 ? parts : [description];
}

/** The tree of a well-formed description, with `treeOf` for each character that it names. */
export function parseDescription(description: string, treeOf: (part: string) => Tree, character?: string): Tree {
  let position = 0;
  function read(name?: string): Tree {
    const symbol = String.fromCodePoint(description.codePointAt(position)!);
    position += symbol.length;
    if (!isLayout(symbol)) return treeOf(symbol);
    const parts = new Array<Tree>(arity(symbol));
    let ids: string = symbol;
    for (let i = 0; i < parts.length; i++) {
      parts[i] = read();
      ids += parts[i]!.ids;
    }
    Object.freeze(parts);
    return Object.freeze(
      name === undefined ? { layout: symbol, parts, ids } : { character: name, layout: symbol, parts, ids },
    );
  }
  return read(character);
}

/** Throws unless the symbols are exactly one description. */
export function checkDescription(symbols: readonly string[]): void {
  const quoted = JSON.stringify(symbols.join(''));
  let missing = 1;
  for (const symbol of symbols) {
    if (missing === 0) {
      throw new SyntaxError(`${quoted} has parts left over. A description starts with its layout, as in "⿰木俞".`);
    }
    missing += (isLayout(symbol) ? arity(symbol) : 0) - 1;
  }
  if (missing > 0) throw new SyntaxError(`${quoted} lacks ${missing} ${missing === 1 ? 'part' : 'parts'}.`);
}

/** Draws a tree, one node a line, with each layout's symbol and name. */
export function renderTree({ character, layout, parts }: Tree): string[] {
  const label = [character, layout, layout && LAYOUT_NAMES[layout]].filter(Boolean).join(' ');
  const branches = parts.flatMap((part, i) => {
    const [first, rest] = i === parts.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return renderTree(part).map((line, row) => (row === 0 ? first : rest) + line);
  });
  return [label, ...branches];
}
