// Zhang and Matsumoto (2019), section IV-A.
import { add } from '../collections';
import type { Structures } from '../structures';
import { type Code, Codec } from './codec';
import { isCodePoint, pseudo } from './tokens';
import { countCharacters } from './vocabulary';

/** The heads of rare characters that have no component to share; one character each. */
export interface FallbackClasses {
  readonly han: string;
  readonly kana: string;
  readonly other: string;
}

export interface CodecOptions {
  /**
   * A character that occurs fewer times than this is replaced.
   * @defaultValue 20
   */
  readonly minCount?: number;
  /**
   * How many characters may share one head. The rest become two pseudo-characters.
   * @defaultValue 55
   */
  readonly limit?: number;
  /** @defaultValue `{ han: '漢', kana: '仮', other: '符' }` */
  readonly classes?: Partial<FallbackClasses>;
}

interface Rare {
  readonly character: string;
  readonly count: number;
  readonly parts: readonly string[];
  /** Its class. */
  readonly fallback: string;
}

function settle(options: CodecOptions): { minCount: number; limit: number; classes: FallbackClasses } {
  const { minCount = 20, limit = 55, classes: { han = '漢', kana = '仮', other = '符' } = {} } = options;
  const classes = { han, kana, other };
  for (const [name, value] of Object.entries({ minCount, limit })) {
    if (!Number.isInteger(value) || value < 1)
      throw new RangeError(`${name} must be a positive integer, but is ${value}.`);
  }
  for (const [name, value] of Object.entries(classes)) {
    if (!isCodePoint(value))
      throw new RangeError(`classes.${name} must be one character, but is ${JSON.stringify(value)}.`);
  }
  return { minCount, limit, classes };
}

function classOf(character: string): keyof FallbackClasses {
  if (/\p{Script=Han}/u.test(character)) return 'han';
  return /[\p{Script=Hiragana}\p{Script=Katakana}ーｰ]/u.test(character) ? 'kana' : 'other';
}

/**
 * Groups rare characters by head: the part that would be the most frequent token, counting its uses as a part.
 * A part that would still be rare is withdrawn, and its characters choose again.
 */
function groupByHead(rare: readonly Rare[], kept: ReadonlyMap<string, number>, minCount: number): Map<string, Rare[]> {
  const support = new Map(kept);
  for (const { parts, count } of rare) for (const part of new Set(parts)) add(support, part, count);
  const isUsable = (part: string): boolean => (support.get(part) ?? 0) >= minCount;
  for (;;) {
    const groups = new Map<string, Rare[]>();
    const uses = new Map(kept);
    for (const entry of rare) {
      const [head = entry.fallback] = entry.parts.filter(isUsable).sort((a, b) => support.get(b)! - support.get(a)!);
      groups.getOrInsert(head, []).push(entry);
      add(uses, head, entry.count);
    }
    const withdrawn = [...groups.keys()].filter((head) => isUsable(head) && uses.get(head)! < minCount);
    if (withdrawn.length === 0) return groups;
    for (const head of withdrawn) support.delete(head);
  }
}

/** Gives each group's characters distinct tails, the most frequent character taking the least used tail. */
function assignTails(groups: ReadonlyMap<string, readonly Rare[]>): Map<string, Code> {
  let size = 0;
  for (const group of groups.values()) size = Math.max(size, group.length);
  const pool = Array.from({ length: size }, (_, index) => ({ tail: pseudo(index), uses: 0 }));
  const codes = new Map<string, Code>();
  for (const [head, group] of groups) {
    pool.sort((a, b) => a.uses - b.uses);
    group.forEach(({ character, count }, i) => {
      pool[i]!.uses += count;
      codes.set(character, [character, head, pool[i]!.tail]);
    });
  }
  return codes;
}

export function learnCodes(lines: Iterable<string>, structures: Structures, options: CodecOptions = {}): Codec {
  const { minCount, limit, classes } = settle(options);
  // Ties go by character, so the order of the lines does not matter.
  const counts = [...countCharacters(lines)].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  const kept = new Map(counts.filter(([, count]) => count >= minCount));
  const rare = counts.slice(kept.size).map(([character, count]): Rare => {
    const parts = structures.components(character).filter((part) => part !== character);
    return { character, count, parts, fallback: classes[classOf(character)] };
  });

  const groups = groupByHead(rare, kept, minCount);
  const overflow = [...groups.values()].flatMap((group) => group.splice(limit));
  // There are limit² pairs of pseudo-characters; more are added only if those run out.
  const heads = Math.max(limit, Math.ceil(Math.sqrt(overflow.length)));
  for (const [i, entry] of overflow.entries()) groups.getOrInsert(pseudo(i % heads), []).push(entry);

  const codes = assignTails(groups);
  return new Codec(
    rare.map(({ character }) => codes.get(character)!),
    minCount,
  );
}
