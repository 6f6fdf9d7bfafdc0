import china from '../../data/gazetteer/china.tsv';
import chinaRegions from '../../data/gazetteer/china-regions.tsv';
import countries from '../../data/gazetteer/countries.tsv';
import townships from '../../data/gazetteer/townships.tsv';
import world from '../../data/gazetteer/world.tsv';
import xinjiang from '../../data/gazetteer/xinjiang.tsv';
import abbreviations from '../../data/lexicon/abbreviations.tsv';
import bodies from '../../data/lexicon/bodies.tsv';
import brands from '../../data/lexicon/brands.tsv';
import compounds from '../../data/lexicon/compounds.tsv';
import fields from '../../data/lexicon/fields.tsv';
import foreign from '../../data/lexicon/foreign.tsv';
import general from '../../data/lexicon/general.tsv';
import government from '../../data/lexicon/government.tsv';
import grammar from '../../data/lexicon/grammar.tsv';
import heads from '../../data/lexicon/heads.tsv';
import localBrands from '../../data/lexicon/local-brands.tsv';
import synonyms from '../../data/lexicon/synonyms.tsv';
import trades from '../../data/lexicon/trades.tsv';

/** The shipped tables. Where two rows fit equally well, the earlier one wins. */
export const TABLES: readonly string[] = [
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
