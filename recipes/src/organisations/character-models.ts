// Rebuilds the character models that choose among Chinese homophones and synonyms. Argument: the data folder.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { pack, train } from '@ug/ngram-lm';
import { terms, translateName } from '@ug/org-names';
import writeFileAtomic from 'write-file-atomic';
import { divisionPaths, isTownship, jiebaWords, ORG_NAMES_DATA, realNames, stemOf } from './sources';

const [data] = parseArgs({ allowPositionals: true }).positionals;
if (!data) throw new Error('give the data folder as the argument');

const names = realNames(data);
const paths = divisionPaths();

const wholeNames = [
  ...names,
  ...paths.filter((path) => !isTownship(path.at(-1)!)).map((path) => path.map(({ name }) => name).join('')),
  ...terms().flatMap((term) => (term.class === 'head' || term.class === 'field' ? term.zh.slice(0, 1) : [])),
];

const spelled = names.flatMap((name) =>
  translateName(name, { to: 'ug', nbest: 1 })[0]!.parts.flatMap((part) => (part.class === 'sound' ? [part.zh] : [])),
);
const sounds = [
  // Stretches of real names count for more than places and dictionary words.
  ...spelled,
  ...spelled,
  ...new Set(paths.flatMap((path) => stemOf(path.at(-1)!.name) ?? [])),
  ...jiebaWords(['nz', 'ns']).filter((word) => word.length === 2),
];

const save = (name: string, table: string): Promise<void> =>
  writeFileAtomic(join(ORG_NAMES_DATA, 'models', name), table);
await save('names.txt', pack(train(wholeNames, { order: 4, minCounts: [1, 1, 1, 2] }), { digits: 1 }));
await save('sounds.txt', pack(train(sounds, { order: 3, minCounts: [1, 1, 2] }), { digits: 1 }));
