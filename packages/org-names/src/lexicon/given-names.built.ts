import names from '../../../name-translit/data/uyghur-names.tsv?lazy';
import xinjiang from '../../data/gazetteer/xinjiang.tsv?lazy';
import { rowsOf } from '../rows';
import { orderOf } from './spellings';
import { TermTable } from './terms';

/** The given names of `@ug/name-translit`, as rows of the lexicon. */
export const givenRows = (): string =>
  rowsOf(names())
    .map(([ug, zh, , kind]) => (kind === 'name' ? `${zh}\t${ug}\tperson\n` : ''))
    .join('');
export const givenChineseOrder = (): string => orderOf(new TermTable(givenRows()), 'zh');
export const givenUyghurOrder = (): string => orderOf(new TermTable(givenRows()), 'ug');

export const xinjiangPlaces = (): string =>
  rowsOf(xinjiang())
    .map(([zh]) => zh)
    .join('|');
