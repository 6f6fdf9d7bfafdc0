import { openPairModel } from './pairs/saved.js';
import { firstCell, packIndex } from './row-index.js';
import { TABLES } from './shipped-tables.js';

const namesOf = (file: string): string => openPairModel(TABLES[file]!()).proposer.memory.packIndexes();

export const foreign = (): string => namesOf('foreign.txt');
export const uyghurPersons = (): string => namesOf('uyghur-persons.txt');
export const uyghurPlaces = (): string => namesOf('uyghur-places.txt');
export const givenCharacters = (): string => packIndex(TABLES['given-characters.tsv']!(), firstCell);
