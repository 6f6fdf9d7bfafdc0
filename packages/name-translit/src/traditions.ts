import { unpack } from '@ug/ngram-lm';
import { NameCharacters } from './origins/chinese-characters.js';
import { ChinesePersons } from './origins/chinese-person.js';
import { readChinesePlace } from './origins/chinese-place.js';
import { readPaired } from './origins/paired.js';
import { CharacterDecoder } from './origins/sounds.js';
import type { Tradition } from './origins/tradition.js';
import { openPairModel } from './pairs/saved.js';
import { lazy } from './tables.js';

/** The text of each generated table. */
export interface Tables {
  readonly uyghurPersons: string;
  readonly uyghurPlaces: string;
  readonly foreign: string;
  readonly surnames: string;
  readonly givenCharacters: string;
  readonly givenBigrams: string;
  readonly wellKnown: string;
  readonly chinesePlaces: string;
}

/** The five traditions of the semantic model. Each opens its tables when it is first asked to read a name. */
export function traditionsFrom(tables: Tables): Tradition[] {
  const uyghurPersons = lazy(() => openPairModel(tables.uyghurPersons));
  const uyghurPlaces = lazy(() => openPairModel(tables.uyghurPlaces));
  const foreign = lazy(() => openPairModel(tables.foreign));
  const chinesePlaces = lazy(() => new CharacterDecoder(unpack(tables.chinesePlaces)));
  const chinesePersons = lazy(
    () =>
      new ChinesePersons(
        new NameCharacters(tables.surnames, tables.givenCharacters, unpack(tables.givenBigrams)),
        new CharacterDecoder(unpack(tables.wellKnown)),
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
