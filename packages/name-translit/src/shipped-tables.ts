import chinesePlaces from '../tables/chinese-places.txt';
import foreign from '../tables/foreign.txt';
import givenBigrams from '../tables/given-bigrams.txt';
import givenCharacters from '../tables/given-characters.tsv';
import surnames from '../tables/surnames.tsv';
import uyghurPersons from '../tables/uyghur-persons.txt';
import uyghurPlaces from '../tables/uyghur-places.txt';
import wellKnown from '../tables/well-known.txt';

/** The text of each generated table, by file name. */
export const TABLES: Readonly<Record<string, string>> = {
  'chinese-places.txt': chinesePlaces,
  'foreign.txt': foreign,
  'given-bigrams.txt': givenBigrams,
  'given-characters.tsv': givenCharacters,
  'surnames.tsv': surnames,
  'uyghur-persons.txt': uyghurPersons,
  'uyghur-places.txt': uyghurPlaces,
  'well-known.txt': wellKnown,
};
