import { foreign, givenCharacters, uyghurPersons, uyghurPlaces } from './indexes.built.js';
import type { Tradition } from './origins/tradition.js';
import { TABLES } from './shipped-tables.js';
import { lazy } from './tables.js';
import { traditionsFrom } from './traditions.js';

/** By the file that each is of. */
const INDEXES: typeof TABLES = {
  'foreign.txt': foreign,
  'given-characters.tsv': givenCharacters,
  'uyghur-persons.txt': uyghurPersons,
  'uyghur-places.txt': uyghurPlaces,
};

export const shippedTraditions: () => Tradition[] = /* @__PURE__ */ lazy(() =>
  traditionsFrom(
    (file) => TABLES[file]!(),
    (file) => INDEXES[file]!(),
  ),
);
