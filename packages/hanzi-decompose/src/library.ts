import type { Codec } from './codec/codec';
import { type CodecOptions, learnCodes } from './codec/learn';
import { Search } from './search';
import { Structures } from './structures';
import { Table, type Variant } from './table';
import type { Tree } from './tree';

export interface LookupOptions {
  /**
   * Whose glyph to describe where the two differ.
   * @defaultValue 'zh'
   */
  readonly variant?: Variant;
}

/** The functions that need a table. Each entry point binds them to its own; index.ts documents them. */
export interface Library {
  components(character: string, options?: LookupOptions): string[];
  describe(character: string, options?: LookupOptions): string;
  decompose(character: string, options?: LookupOptions): Tree;
  charactersWith(parts: string | readonly string[], options?: LookupOptions): string[];
  compose(description: string, options?: LookupOptions): string | undefined;
  composeAll(description: string, options?: LookupOptions): string[];
  allCharacters(): string[];
  learnCodec(lines: Iterable<string>, options?: CodecOptions & LookupOptions): Codec;
}

export function createLibrary(...texts: string[]): Library {
  const tables = texts.map((text) => new Table(text));
  const [zh, ja] = [new Structures(tables, 'zh'), new Structures(tables, 'ja')];
  const searches = new Map<Structures, Search>();

  function structures(options?: LookupOptions): Structures {
    const variant = options?.variant ?? 'zh';
    if (variant === 'zh') return zh;
    if (variant === 'ja') return ja;
    throw new RangeError(`variant must be 'zh' or 'ja', but is ${JSON.stringify(variant)}.`);
  }

  function search(options?: LookupOptions): Search {
    return searches.getOrInsertComputed(structures(options), (key) => new Search(key));
  }

  return {
    components: (character, options) => structures(options).components(character),
    describe: (character, options) => structures(options).describe(character),
    decompose: (character, options) => structures(options).tree(character),
    charactersWith: (parts, options) => search(options).charactersWith([...parts].join('')),
    compose: (description, options) => search(options).composeAll(description)[0],
    composeAll: (description, options) => search(options).composeAll(description),
    allCharacters: () => zh.characters(),
    learnCodec: (lines, options) => learnCodes(lines, structures(options), options),
  };
}
