import { unpack } from '@ug/ngram-lm';
import { NameCharacters } from './origins/chinese-characters.js';
import { ChinesePersons } from './origins/chinese-person.js';
import { readChinesePlace } from './origins/chinese-place.js';
import { readPaired } from './origins/paired.js';
import { CharacterDecoder } from './origins/sounds.js';
import type { Tradition } from './origins/tradition.js';
import type { PairModel } from './pairs/model.js';
import { openPairModel } from './pairs/saved.js';
import { lazy } from './tables.js';

/**
 * The traditions of the semantic model. Each opens its tables when it is first asked to read a name.
 * @param table Gives the text of a file in `tables/`.
 */
export function traditionsFrom(table: (file: string) => string): Tradition[] {
  const pairModel = (name: string): (() => PairModel) =>
    lazy(() => openPairModel(table(`${name}.txt`), () => table(`${name}-spelling.txt`)));
  const uyghurPersons = pairModel('uyghur-persons');
  const uyghurPlaces = pairModel('uyghur-places');
  const foreign = pairModel('foreign');
  const chinesePlaces = lazy(() => new CharacterDecoder(unpack(table('chinese-places.txt'))));
  const chinesePersons = lazy(
    () =>
      new ChinesePersons(
        new NameCharacters(table('surnames.tsv'), table('given-characters.tsv'), unpack(table('given-bigrams.txt'))),
        new CharacterDecoder(unpack(table('well-known.txt'))),
      ),
  );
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
      read: (name, to, context) => chinesePersons().read(name, to, context),
    },
    {
      origin: 'chinese',
      kind: 'place',
      prior: 0.05,
      read: (name, to) => readChinesePlace(chinesePlaces(), name, to),
    },
  ];
}
