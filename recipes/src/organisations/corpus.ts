// Builds the corpus that the shipped organisation models learn from:
// --data FOLDER --out FOLDER [--composed N] [--mined FILE] [--seed N]
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Pair, seededRandom, shuffled } from '@ug/nmt-core/train';
import { type Candidate, cleanName, translateName } from '@ug/org-names';
import { SingleBar } from 'cli-progress';
import writeFileAtomic from 'write-file-atomic';
import { composer } from './compose';
import { misspell } from './misspell';
import { pick, readTsv, realNames, reservedNames } from './sources';

const HELD_OUT = 1000;
const REAL_REPEATS = 3;

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    out: { type: 'string' },
    composed: { type: 'string', default: '160000' },
    mined: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
const { data, out } = values;
if (!data || !out) throw new Error('give --data and --out');
const random = seededRandom(Number(values.seed));

const reserved = reservedNames(data);
for (const [ug, zh] of readTsv(join(data, 'places/dev.tsv'))) reserved.add(`${zh}\t${ug}`);

interface Entry {
  zh: string;
  /** The grammar's translation, then its paraphrases. */
  renderings: Candidate[];
}

const cutOf = ({ parts }: Candidate): string =>
  parts.map((part) => part.zh + (part.class === 'sound' ? '~' : '')).join(' ');

/** Whether `other` differs from `best` by synonyms and the forms of levels only, and not by a wrong suffix. */
function isParaphrase(best: Candidate, other: Candidate): boolean {
  return (
    cutOf(other) === cutOf(best) &&
    other.parts.every(({ ug, class: kind }, i) => {
      const usual = best.parts[i]!.ug;
      if (ug === usual || kind === 'level' || kind === 'township') return !ug.endsWith('نى') || usual.endsWith('نى');
      return (
        !ug.startsWith(usual.slice(0, Math.min(ug.length, usual.length) - 2)) &&
        ug.endsWith('نى') === usual.endsWith('نى')
      );
    })
  );
}

/**
 * The round trip of Wumaier et al., section 3.4. Chinese has homophones and abbreviations that Uyghur cannot tell
 * apart, so a name also survives by coming back as one that has the same translation.
 */
function roundTrip(zh: string): Entry[] {
  const candidates = translateName(zh, { to: 'ug', nbest: 12 });
  const best = candidates[0];
  if (!best || reserved.has(zh) || reserved.has(best.text) || best.parts.some((part) => part.class === 'unknown'))
    return [];
  const back = translateName(best.text, { to: 'zh', nbest: 4 }).map(({ text }) => text);
  if (!back.includes(zh) && translateName(back[0] ?? '', { to: 'ug', nbest: 1 })[0]?.text !== best.text) return [];
  return [{ zh, renderings: candidates.filter((candidate) => isParaphrase(best, candidate)) }];
}

function translateAll(label: string, names: readonly string[]): Entry[] {
  const bar = new SingleBar({ format: `${label} {bar} {value}/{total}` });
  bar.start(names.length, 0);
  const entries = names.flatMap((name) => {
    bar.increment();
    return roundTrip(name);
  });
  bar.stop();
  console.error(`${label}: ${entries.length} of ${names.length} names survive the round trip`);
  return entries;
}

const forward = ({ zh, renderings }: Entry): Pair => [zh, renderings[0]!.text];

function backward({ zh, renderings }: Entry): Pair {
  const { text } = random() < 0.55 ? renderings[0]! : pick(renderings, random);
  return [random() < 0.15 ? cleanName(misspell(text, random), 'ug') : text, zh];
}

const real = shuffled(translateAll('real', realNames(data)), random);
const heldOut = real.splice(0, HELD_OUT);
for (const { zh } of heldOut) reserved.add(zh);
const compose = composer(
  real.map(({ renderings }) => renderings[0]!.parts),
  random,
);
const composed = translateAll('composed', [...new Set(Array.from({ length: Number(values.composed) }, compose))]);
const entries = [...composed, ...Array.from({ length: REAL_REPEATS }, () => real).flat()];

// Pairs that people translated: place names, and encyclopedia titles.
const attested = ['places/train.tsv', 'ug-zh/train.tsv']
  .flatMap((file) =>
    readTsv(join(data, file)).filter(
      ([, , source, terms]) => terms === 'permissive' && (file.startsWith('places') || source === 'wikidict'),
    ),
  )
  .map(([ug, zh]): Pair => [cleanName(zh!, 'zh'), cleanName(ug!, 'ug')])
  .filter(([zh, ug]) => /^\p{sc=Han}+$/u.test(zh) && ![zh, ug, `${zh}\t${ug}`].some((key) => reserved.has(key)));
console.error(`attested: ${attested.length} pairs`);

// What `ugnlp mine` found beyond these names.
const known = new Set(entries.map(({ zh }) => zh));
const mined = (values.mined ? (readTsv(values.mined) as [string, string][]) : []).filter(
  ([zh, ug]) => !known.has(zh) && !reserved.has(zh) && !reserved.has(ug),
);
console.error(`mined: ${mined.length} pairs`);
const given = [...attested, ...mined];

const files: Record<string, Pair[]> = {
  'zh-ug.train': [...entries.map(forward), ...given],
  'ug-zh.train': [...entries.map(backward), ...given.map(([zh, ug]): Pair => [ug, zh])],
  'zh-ug.dev': heldOut.map(forward),
  'ug-zh.dev': heldOut.map(backward),
};
mkdirSync(out, { recursive: true });
for (const [name, pairs] of Object.entries(files)) {
  await writeFileAtomic(join(out, `${name}.tsv`), pairs.map((pair) => `${pair.join('\t')}\n`).join(''));
}
