import china from '../../data/gazetteer/china.tsv?lazy';
import chinaRegions from '../../data/gazetteer/china-regions.tsv?lazy';
import countries from '../../data/gazetteer/countries.tsv?lazy';
import townships from '../../data/gazetteer/townships.tsv?lazy';
import world from '../../data/gazetteer/world.tsv?lazy';
import xinjiang from '../../data/gazetteer/xinjiang.tsv?lazy';
import abbreviations from '../../data/lexicon/abbreviations.tsv?lazy';
import bodies from '../../data/lexicon/bodies.tsv?lazy';
import brands from '../../data/lexicon/brands.tsv?lazy';
import compounds from '../../data/lexicon/compounds.tsv?lazy';
import fields from '../../data/lexicon/fields.tsv?lazy';
import foreign from '../../data/lexicon/foreign.tsv?lazy';
import general from '../../data/lexicon/general.tsv?lazy';
import government from '../../data/lexicon/government.tsv?lazy';
import grammar from '../../data/lexicon/grammar.tsv?lazy';
import heads from '../../data/lexicon/heads.tsv?lazy';
import localBrands from '../../data/lexicon/local-brands.tsv?lazy';
import synonyms from '../../data/lexicon/synonyms.tsv?lazy';
import trades from '../../data/lexicon/trades.tsv?lazy';
import { orderOf } from './spellings';
import { TermTable } from './terms';

/** The shipped tables. Where two rows fit equally well, the earlier one wins. */
const TABLES: readonly (() => string)[] = [
  grammar,
  government,
  heads,
  fields,
  trades,
  compounds,
  abbreviations,
  general,
  synonyms,
  bodies,
  world,
  xinjiang,
  chinaRegions,
  brands,
  localBrands,
  foreign,
  countries,
  china,
  townships,
];

export const allRows = (): string => TABLES.map((table) => `${table()}\n`).join('');
export const chineseOrder = (): string => orderOf(new TermTable(allRows()), 'zh');
export const uyghurOrder = (): string => orderOf(new TermTable(allRows()), 'ug');
