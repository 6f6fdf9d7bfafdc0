import { unpack } from '@ug/ngram-lm';
import { NameCharacters } from './origins/chinese-characters.js';
import { ChinesePersons } from './origins/chinese-person.js';
import { readChinesePlace } from './origins/chinese-place.js';
import { readPaired } from './origins/paired.js';
import { CharacterDecoder } from './origins/sounds.js';
import type { Tradition } from './origins/tradition.js';
import type { PairModel } from './pairs/model.js';
import { openPairModel } from './pairs/saved.js';
import { firstCell, RowIndex } from './row-index.js';
import { lazy } from './tables.js';

/**
 * The traditions of the semantic model. Each opens its tables when it is first asked to read a name.
 * @param table Gives the text of a file in `tables/`.
 * @param index Gives the index of such a file's rows, if the build has made them.
 */
export function traditionsFrom(table: (file: string) => string, index?: (file: string) => string): Tradition[] {
  const pairModel = (name: string): (() => PairModel) =>
    lazy(() => openPairModel(table(`${name}.txt`), () => table(`${name}-spelling.txt`), index?.(`${name}.txt`)));
  const uyghurPersons = pairModel('uyghur-persons');
  const uyghurPlaces = pairModel('uyghur-places');
  const foreign = pairModel('foreign');
  const decoder = (file: string): CharacterDecoder => new CharacterDecoder(lazy(() => unpack(table(file))));
  const nameCharacters = lazy(() => {
    const given = new RowIndex(table('given-characters.tsv'), firstCell, index?.('given-characters.tsv'));
    return new NameCharacters(table('surnames.tsv'), given, unpack(table('given-bigrams.txt')));
  });
  const chinesePlaces = decoder('chinese-places.txt');
  const chinesePersons = new ChinesePersons(nameCharacters, decoder('well-known.txt'));
  return [
    {
      origin: 'uyghur',
      kind: 'person',
      prior: 0.45,
      read: (name, to, context) => readPaired(uyghurPersons(), name, to, context, false),
    },
    {
      origin: 'uyghur',
      kind: 'place',
      prior: 0.04,
      read: (name, to) => readPaired(uyghurPlaces(), name, to, {}, true),
    },
    {
      origin: 'foreign',
      prior: 0.11,
      read: (name, to, context) => readPaired(foreign(), name, to, context, context.kind === 'place'),
    },
    {
      origin: 'chinese',
      kind: 'person',
      prior: 0.35,
      read: (name, to, context) => chinesePersons.read(name, to, context),
    },
    {
      origin: 'chinese',
      kind: 'place',
      prior: 0.05,
      read: (name, to) => readChinesePlace(chinesePlaces, name, to),
    },
  ];
}
