// Rebuilds the generated tables of the finder of organisation names. Argument: the data folder.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Part, terms, translateName } from '@ug/org-names';
import { parse } from 'csv-parse/sync';
import writeFileAtomic from 'write-file-atomic';
import { ORG_NAMES_DATA, realNames } from './organisations/sources';

const [data] = parseArgs({ allowPositionals: true }).positionals;
if (!data) throw new Error('give the data folder as the argument');

/** Rarer words of jieba's dictionary are left out. */
const LEAST_COUNT = 20;
const LONGEST_WORD = 4;
/** jieba's tags, by what a word may be inside a name. */
const KINDS: Record<string, RegExp> = {
  place: /^ns$/,
  proper: /^n(r.*|z)$/,
  noun: /^(n|vn|an|ng|b|j|l|nt)$/,
  verb: /^(v|a)$/,
  other: /./,
};
/** A brand before nothing but one of these is a company's name without it too. */
const COMPANY = /^(公司|集团|集团公司|有限公司|股份有限公司|俱乐部)$/;

const add = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);

/** One row for each key: the key, and all its words. */
function grouped(words: readonly (readonly [key: string, word: string])[], separator: string): string[] {
  const groups = new Map<string, string[]>();
  for (const [key, word] of words) (groups.get(key) ?? groups.set(key, []).get(key)!).push(word);
  return [...groups].map(([key, group]) => `${key}\t${group.sort().join(separator)}`).sort();
}

/** Words of ordinary text, in rows of one kind, cost and length. The cost is minus the log of the frequency. */
function ordinaryWords(): string[] {
  const path = createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt');
  const rows = parse(readFileSync(path), { delimiter: ' ', quote: false }) as [string, string, string][];
  const total = rows.reduce((sum, [, count]) => sum + Number(count), 0);
  const lexicon = terms();
  const listed = new Set(lexicon.flatMap((term) => term.zh));
  const heads = new Set(lexicon.flatMap((term) => (term.class === 'head' ? term.zh : [])));
  // The finder must see the parts of an organisation's name, or it would pass for one ordinary word.
  const isName = (word: string, tag: string): boolean =>
    (word.length > 3 && heads.has(word.slice(-2))) ||
    (word.length > 2 && (tag === 'nt' || (/[系局厂]$/.test(word) && listed.has(word.slice(0, -1)))));
  const words: [string, string][] = [];
  for (const [word, count, tag] of rows) {
    if (word.length > LONGEST_WORD || !/^[一-鿿]+$/.test(word)) continue;
    if (!listed.has(word) && (Number(count) < LEAST_COUNT || isName(word, tag))) continue;
    const kind = Object.keys(KINDS).find((key) => KINDS[key]!.test(tag));
    words.push([`${kind}\t${Math.round(2 * Math.log(total / Number(count))) / 2}\t${word.length}`, word]);
  }
  return grouped(words, '');
}

/** How often each term occurs and ends a name, and how often each class follows another. */
function nameCounts(names: readonly (readonly Part[])[]): { counts: string[]; steps: string[] } {
  const [seen, last, steps] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  const listed = new Set(terms().flatMap((term) => term.zh.map((zh) => `${term.class}\t${zh}`)));
  for (const parts of names) {
    for (const [i, part] of parts.entries()) {
      add(steps, `${parts[i - 1]?.class ?? 'start'}\t${part.class}`);
      const key = `${part.class}\t${part.zh}`;
      if (!listed.has(key)) continue;
      const rest = parts.slice(i + 1).map(({ zh }) => zh);
      add(seen, key);
      if (rest.length === 0 || (part.class === 'brand' && COMPANY.test(rest.join('')))) add(last, key);
    }
  }
  return {
    counts: grouped(
      [...seen].map(([key, count]) => {
        const [termClass, zh] = key.split('\t');
        return [`${termClass}\t${count}\t${last.get(key) ?? 0}`, zh!];
      }),
      '|',
    ),
    steps: [...steps].map(([key, count]) => `${key}\t${count}`).sort(),
  };
}

const save = (name: string, header: string, rows: readonly string[]): Promise<void> =>
  writeFileAtomic(join(ORG_NAMES_DATA, 'finder', name), `# ${header}\n${rows.join('\n')}\n`);

const parsed = realNames(data).map((name) => translateName(name, { to: 'ug', nbest: 1 })[0]!.parts);
const { counts, steps } = nameCounts(parsed);
const learned = "Counted in HanLP's organisation names (Apache-2.0) and codeudan's university list (MIT).";
await save('words.tsv', "Generated from jieba's dictionary (MIT). Kind, cost, length, words.", ordinaryWords());
await save('counts.tsv', `${learned} Class, times seen, times last, terms.`, counts);
await save('steps.tsv', `${learned} Class, next class, times seen.`, steps);
