import chinesePlaces from '../tables/chinese-places.txt?lazy';
import foreign from '../tables/foreign.txt?lazy';
import foreignSpelling from '../tables/foreign-spelling.txt?lazy';
import givenBigrams from '../tables/given-bigrams.txt?lazy';
import givenCharacters from '../tables/given-characters.tsv?lazy';
import surnames from '../tables/surnames.tsv?lazy';
import uyghurPersons from '../tables/uyghur-persons.txt?lazy';
import uyghurPersonsSpelling from '../tables/uyghur-persons-spelling.txt?lazy';
import uyghurPlaces from '../tables/uyghur-places.txt?lazy';
import uyghurPlacesSpelling from '../tables/uyghur-places-spelling.txt?lazy';
import wellKnown from '../tables/well-known.txt?lazy';

/** Loads each generated table, by file name. */
export const TABLES: Readonly<Record<string, () => string>> = {
  'chinese-places.txt': chinesePlaces,
  'foreign.txt': foreign,
  'foreign-spelling.txt': foreignSpelling,
  'given-bigrams.txt': givenBigrams,
  'given-characters.tsv': givenCharacters,
  'surnames.tsv': surnames,
  'uyghur-persons.txt': uyghurPersons,
  'uyghur-persons-spelling.txt': uyghurPersonsSpelling,
  'uyghur-places.txt': uyghurPlaces,
  'uyghur-places-spelling.txt': uyghurPlacesSpelling,
  'well-known.txt': wellKnown,
};
