import { skeleton } from '../skeleton.js';
import { append, lazy } from '../tables.js';
import type { Gender, Language, NamePair } from '../types.js';

/** The shortest remembered name that is looked for inside another, by the language written into. */
const SHORTEST_PART = { zh: 4, ug: 2 } as const;

/** Shorter skeletons are shared by different names. */
const SHORTEST_SKELETON = 4;

function cellOf(row: string, column: 0 | 1): string {
  const start = column === 0 ? 0 : row.indexOf('\t') + 1;
  return row.slice(start, row.indexOf('\t', start));
}

/** The pairs that a model remembers as they are. */
export class Memory {
  private readonly rows = lazy(() => this.text.split('\n').filter(Boolean));
  private readonly indexes = { zh: lazy(() => this.index(0)), ug: lazy(() => this.index(1)) };
  private readonly byBeginning = { zh: lazy(() => this.beginnings('zh')), ug: lazy(() => this.beginnings('ug')) };
  private readonly bySkeleton = lazy(
    () => new Map([...this.indexes.zh().keys()].reverse().map((name) => [skeleton(name), name])),
  );

  /** @param text One pair a line, in order of preference: Uyghur, Chinese and gender, separated by tabs. */
  constructor(readonly text: string) {}

  static of(pairs: readonly NamePair[]): Memory {
    return new Memory([...new Set(pairs.map(({ ug, zh, gender = '' }) => `${ug}\t${zh}\t${gender}\n`))].join(''));
  }

  /** The number of names that it can write into a language. */
  size(to: Language): number {
    return this.indexes[to]().size;
  }

  spellings(name: string, to: Language): string[] | undefined {
    return this.indexes[to]()
      .get(name)
      ?.map((row) => cellOf(row, to === 'ug' ? 0 : 1));
  }

  /** The remembered Uyghur name of which a word may be another writer's spelling. */
  variantOf(word: string): string | undefined {
    const key = skeleton(word);
    return key.length < SHORTEST_SKELETON || this.indexes.zh().has(word) ? undefined : this.bySkeleton().get(key);
  }

  /** The remembered names that a text holds at an offset, but for very short ones. */
  namesAt(text: string, start: number, to: Language): string[] {
    const names = this.byBeginning[to]().get(text.slice(start, start + SHORTEST_PART[to]));
    return names?.filter((name) => text.startsWith(name, start)) ?? [];
  }

  genderOf(uyghurName: string): Gender | undefined {
    return (this.indexes.zh().get(uyghurName)?.[0]?.split('\t')[2] as Gender) || undefined;
  }

  private beginnings(to: Language): Map<string, string[]> {
    const names = new Map<string, string[]>();
    for (const name of this.indexes[to]().keys()) {
      if (name.length >= SHORTEST_PART[to]) append(names, name.slice(0, SHORTEST_PART[to]), name);
    }
    return names;
  }

  private index(column: 0 | 1): Map<string, string[]> {
    const rows = new Map<string, string[]>();
    for (const row of this.rows()) append(rows, cellOf(row, column), row);
    return rows;
  }
}
