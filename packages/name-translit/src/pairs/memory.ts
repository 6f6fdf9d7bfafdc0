import { cellOf, type KeyOf, packIndex, RowIndex } from '../row-index.js';
import { skeleton } from '../skeleton.js';
import { lazy } from '../tables.js';
import type { Gender, Language, NamePair } from '../types.js';

/** The shortest remembered name that is looked for inside another, by the language written into. */
const SHORTEST_PART = { zh: 4, ug: 2 } as const;

/** Shorter skeletons are shared by different names. */
const SHORTEST_SKELETON = 4;

const sourceIn = (row: string, to: Language): string => cellOf(row, to === 'zh' ? 0 : 1);

function beginningIn(row: string, to: Language): string | undefined {
  const name = sourceIn(row, to);
  return name.length < SHORTEST_PART[to] ? undefined : name.slice(0, SHORTEST_PART[to]);
}

/** What the pairs are looked up by. */
const KEYS: readonly KeyOf[] = [
  (row) => sourceIn(row, 'zh'),
  (row) => sourceIn(row, 'ug'),
  (row) => beginningIn(row, 'zh'),
  (row) => beginningIn(row, 'ug'),
  (row) => skeleton(sourceIn(row, 'zh')),
];

/** The pairs that a model remembers as they are. */
export class Memory {
  private readonly byName = { zh: this.index(0), ug: this.index(1) };
  private readonly byBeginning = { zh: this.index(2), ug: this.index(3) };
  private readonly bySkeleton = this.index(4);
  private readonly namesIn = new Map<readonly string[], string[]>();

  /**
   * @param text One pair a line, in order of preference: Uyghur, Chinese and gender, separated by tabs.
   * @param indexes What `packIndexes` gave for that text, which saves the work.
   */
  constructor(
    readonly text: string,
    private readonly indexes?: string,
  ) {}

  static of(pairs: readonly NamePair[]): Memory {
    return new Memory([...new Set(pairs.map(({ ug, zh, gender = '' }) => `${ug}\t${zh}\t${gender}\n`))].join(''));
  }

  packIndexes(): string {
    return KEYS.map((keyOf) => packIndex(this.text, keyOf)).join('\n');
  }

  /** The number of names that it can write into a language. */
  size(to: Language): number {
    return this.byName[to]().size;
  }

  spellings(name: string, to: Language): string[] | undefined {
    return this.byName[to]()
      .get(name)
      ?.map((row) => cellOf(row, to === 'ug' ? 0 : 1));
  }

  /** The remembered Uyghur name of which a word may be another writer's spelling. */
  variantOf(word: string): string | undefined {
    const key = skeleton(word);
    if (key.length < SHORTEST_SKELETON || this.byName.zh().get(word)) return undefined;
    const row = this.bySkeleton().get(key)?.[0];
    return row && sourceIn(row, 'zh');
  }

  /** The remembered names that a text holds at an offset, but for very short ones. */
  namesAt(text: string, start: number, to: Language): string[] {
    const rows = this.byBeginning[to]().get(text.slice(start, start + SHORTEST_PART[to]));
    if (!rows) return [];
    const names = this.namesIn.getOrInsertComputed(rows, () => [...new Set(rows.map((row) => sourceIn(row, to)))]);
    return names.filter((name) => text.startsWith(name, start));
  }

  genderOf(uyghurName: string): Gender | undefined {
    return (this.byName.zh().get(uyghurName)?.[0]?.split('\t')[2] as Gender) || undefined;
  }

  private index(key: number): () => RowIndex {
    return lazy(() => new RowIndex(this.text, KEYS[key]!, this.indexes?.split('\n')[key]));
  }
}
