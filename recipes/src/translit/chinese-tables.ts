import { pinyinOf, readingsOf, simplify } from '@ug/name-translit/pinyin';
import { pack, train } from '@ug/ngram-lm';
import { pinyin } from 'pinyin-pro';
import { byPosition } from '../../../packages/name-translit/dist/internal.js';
import { divisionNames, formatRows, inPackages, jiebaWords, readRows } from './files.js';

/** Compound surnames in common use. The counts of surnames cover single characters only. */
const COMPOUND_SURNAMES =
  '欧阳 司马 上官 诸葛 皇甫 司徒 令狐 夏侯 尉迟 申屠 慕容 端木 东方 公孙 宇文 长孙 呼延 淳于 南宫 西门 轩辕 钟离 鲜于 澹台 闻人 赫连 独孤 司空 万俟 完颜 拓跋 第五 百里 濮阳'.split(
    ' ',
  );
/** The count given to the first compound surname. The others fall off by rank. */
const COMPOUND_COUNT = 300;
/** A character with a smaller count as a surname is a fault of the list, more often than not. */
const MIN_SURNAME_COUNT = 2;
/** How often a full name must occur in jieba's corpus to count as well known. */
const MIN_WELL_KNOWN_COUNT = 8;
/** The count given to a name of `well-known.tsv`: as much as a name gets for 3,600 occurrences in that corpus. */
const LISTED_COUNT = 30;
/** The weight of a character's counts at the other positions, and of its count in jieba's names. */
const OTHER_POSITIONS = 0.05;
const JIEBA = 1;

const logShare = (count: number, total: number): string => Math.log(count / total).toFixed(1);
const sum = (counts: Iterable<number>): number => [...counts].reduce((a, b) => a + b, 0);

/** Counts by character: as a surname, and as the first, the last and the only character of a given name. */
function readCounts(path: string): Map<string, number[]> {
  const counts = new Map<string, number[]>();
  for (const [text, ...row] of readRows(path)) {
    const character = simplify(text!);
    const known = counts.get(character);
    if (readingsOf(character).length === 0) continue;
    counts.set(
      character,
      row.map((count, i) => Number(count) + (known?.[i] ?? 0)),
    );
  }
  return counts;
}

function surnameTable(surnames: Map<string, number>): string {
  const total = sum(surnames.values());
  const rows = [...surnames]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([surname, count]) => {
      const usual = pinyinOf(surname).join(' ');
      const special = pinyin(surname, { toneType: 'none', v: true, mode: 'surname' });
      const reading =
        SURNAME_READINGS.get(surname) ?? (special === pinyin(surname, { toneType: 'none', v: true }) ? usual : special);
      const row = [surname, reading, logShare(count, total)];
      return reading === usual ? [row] : [row, [surname, usual, logShare(count / 20, total)]];
    });
  return formatRows(rows);
}

const SURNAME_READINGS = new Map(readRows(inPackages('name-translit/data/surname-readings.tsv')) as [string, string][]);

function characterTable(counts: Map<string, number[]>, givenNames: readonly string[]): string {
  const given = new Map([...counts].map(([character, row]) => [character, row.slice(1)]));
  for (const name of givenNames) {
    [...name].forEach((character, i) => {
      const row = given.get(character);
      if (row) row[name.length === 1 ? 2 : i]! += JIEBA;
    });
  }
  const smoothed = [...given]
    .filter(([, row]) => sum(row) > 0)
    .map(([character, row]) => ({ character, row: row.map((count) => count + OTHER_POSITIONS * sum(row)) }));
  const totals = [0, 1, 2].map((i) => sum(smoothed.map(({ row }) => row[i]!)));
  const leanings = new Map(readRows(inPackages('name-translit/data/character-gender.tsv')) as [string, string][]);
  return formatRows(
    smoothed.map(({ character, row }) => [
      character,
      [...row.map((count, i) => logShare(count, totals[i]!)), leanings.get(character) ?? 0].join(' '),
    ]),
  );
}

/** A character model of the names of China's divisions without their generic words, larger ones counting more. */
export function chinesePlaceTable(): string {
  const repeats = { provinces: 300, cities: 60, areas: 8, streets: 1 } as const;
  const names = Object.entries(repeats).flatMap(([level, times]) =>
    divisionNames(level as keyof typeof repeats).flatMap((name): string[] => {
      const bare = name.length > 2 ? name.replace(/(街道|地区|[省市区县镇乡])$/, '') : name;
      return /^\p{sc=Han}{2,3}$/u.test(bare) && bare !== '市辖' ? Array(times).fill(bare) : [];
    }),
  );
  return pack(train(names, { order: 3, smoothing: 'absolute', minCounts: [1, 2, 4] }), { digits: 1 });
}

/**
 * The tables for Chinese personal names, by file name.
 * @param nameCharacters The path of `persons/chinese-name-characters.tsv`.
 * @param hidden Full names to leave out.
 */
export function chinesePersonTables(nameCharacters: string, hidden: ReadonlySet<string>): Record<string, string> {
  const counts = readCounts(nameCharacters);
  const surnames = new Map([
    ...[...counts].map(([character, row]) => [character, row[0]!] as const).filter(([, n]) => n >= MIN_SURNAME_COUNT),
    ...COMPOUND_SURNAMES.map((surname, rank) => [surname, COMPOUND_COUNT / (rank + 1)] as const),
  ]);
  const names = jiebaWords().flatMap(({ word, count, tag }) => {
    const length = surnames.has(word.slice(0, 2)) ? 2 : 1;
    const given = word.slice(length);
    const isName =
      /^nr(fg)?$/.test(tag) &&
      (surnames.get(word.slice(0, length)) ?? 0) >= (length === 1 ? 30 : 1) &&
      /^.{1,2}$/.test(given) &&
      [...given].every((character) => sum(counts.get(character)?.slice(1) ?? []) >= 3);
    return isName && !hidden.has(word) ? [{ word, given, count }] : [];
  });
  const givenNames = names.map(({ given }) => given);
  const bigrams = train(givenNames.filter((given) => given.length === 2).map(byPosition), {
    order: 2,
    smoothing: 'absolute',
  });
  // Two-character entries are too often ordinary words (高潮, 文明), so they need ten times the count.
  const wellKnown = names
    .filter(({ word, count }) => count >= MIN_WELL_KNOWN_COUNT * (word.length === 2 ? 10 : 1))
    .flatMap(({ word, count }): string[] =>
      Array(Math.round(Math.sqrt(count) / (word.length === 2 ? 6 : 2))).fill(word),
    );
  const listed = readRows(inPackages('name-translit/data/well-known.tsv')).flatMap(([name]): string[] =>
    hidden.has(name!) ? [] : Array(LISTED_COUNT).fill(name),
  );
  return {
    'surnames.tsv': surnameTable(surnames),
    'given-characters.tsv': characterTable(counts, givenNames),
    'given-bigrams.txt': pack(bigrams, { digits: 1 }),
    'well-known.txt': pack(train([...wellKnown, ...listed], { order: 3, smoothing: 'absolute', discount: 0.3 }), {
      digits: 1,
    }),
  };
}
