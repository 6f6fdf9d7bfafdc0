// Rebuilds the character models that choose among Chinese homophones and synonyms. Argument: the data folder.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { spellHanzi } from '@ug/name-translit/pinyin';
import { pack, train } from '@ug/ngram-lm';
import { seededRandom } from '@ug/nmt-core/train';
import { terms, translateName } from '@ug/org-names';
import { distance } from 'fastest-levenshtein';
import writeFileAtomic from 'write-file-atomic';
import { brandWords, presentDayNames } from './present-day';
import {
  divisionPaths,
  isTownship,
  jiebaWords,
  ORG_NAMES_DATA,
  pick,
  readTsv,
  realNames,
  reservedNames,
  stemOf,
  XINJIANG,
} from './sources';

const [data] = parseArgs({ allowPositionals: true }).positionals;
if (!data) throw new Error('give the data folder as the argument');

/** Inner Mongolia, Tibet, Qinghai and Xinjiang, where most place names are transcribed. */
const TRANSCRIBING = ['15', '54', '63', XINJIANG];

const names = realNames(data);
const paths = divisionPaths();

const parses = names.map((name) => translateName(name, { to: 'ug', nbest: 1 })[0]!.parts);
const spelled = parses.flat().flatMap((part) => (part.class === 'sound' ? [part.zh] : []));
// Translators spell a common word by its sound where it serves as a brand: 通用, 远东.
const BRANDLIKE = ['field', 'modifier', 'brand', 'person', 'place'];
const words = new Set(
  parses.flat().flatMap((part) => (part.zh.length === 2 && BRANDLIKE.includes(part.class) ? [part.zh] : [])),
);

const brands = brandWords();
const localBrands = readTsv(join(ORG_NAMES_DATA, 'lexicon/local-brands.tsv')).flatMap(([zh, , termClass]) =>
  termClass ? zh!.split('|').slice(0, 1) : [],
);

const reserved = reservedNames(data);
const random = seededRandom(1);
const brand = (): string => pick(random() < 0.5 ? brands : localBrands, random);
const presentDay = presentDayNames(paths, random, brand).filter((name) => !reserved.has(name));

const wholeNames = [
  ...names,
  ...paths.filter((path) => !isTownship(path.at(-1)!)).map((path) => path.map(({ name }) => name).join('')),
  // A county and its township can share their Uyghur name.
  ...paths
    .filter((path) => path[0]!.code === XINJIANG && isTownship(path.at(-1)!))
    .flatMap((path) => Array<string>(3).fill(path.at(-2)!.name + path.at(-1)!.name)),
  ...presentDay,
  ...terms().flatMap((term) => (['head', 'field', 'place', 'brand'].includes(term.class) ? term.zh.slice(0, 1) : [])),
];

const stemsIn = (list: typeof paths): Set<string> => new Set(list.flatMap((path) => stemOf(path.at(-1)!.name) ?? []));
const sounds = [
  // Stretches of real names count for more than places and dictionary words.
  ...spelled,
  ...spelled,
  ...words,
  ...words,
  ...Array.from({ length: 4 }, () => brands).flat(),
  ...stemsIn(paths.filter((path) => !TRANSCRIBING.includes(path[0]!.code))),
  ...jiebaWords(['nz', 'ns']).filter((word) => word.length === 2),
];

// Proper names whose Uyghur is far from their pinyin, and has one word, are transcriptions.
const foreign = terms()
  .filter((term) => ['place', 'brand', 'person'].includes(term.class) && !term.ug[0]!.includes(' '))
  .flatMap(({ zh, ug }) => zh.filter((name) => distance(spellHanzi(name), ug[0]!) > ug[0]!.length / 4))
  .filter((name) => /^\p{sc=Han}+$/u.test(name));

const save = (name: string, table: string): Promise<void> =>
  writeFileAtomic(join(ORG_NAMES_DATA, 'models', name), table);
await save('names.txt', pack(train(wholeNames, { order: 4, minCounts: [1, 1, 1, 2] }), { digits: 1 }));
await save('sounds.txt', pack(train(sounds, { order: 3, minCounts: [1, 1, 2] }), { digits: 1 }));
await save('foreign.txt', pack(train(foreign, { order: 2 }), { digits: 1 }));
