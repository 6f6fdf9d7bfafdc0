import { type Inflection, inflect, type Traits } from '@ug/uyghur-syllabify';

type Counts = ReadonlyMap<string, number>;

/** Every spelling that each inflection can have on some noun, written out so as not to depend on `inflect`. */
const SUFFIXES: [Inflection, string][] = [
  [{ plural: true }, 'لار لەر'],
  [{ case: 'genitive' }, 'نىڭ'],
  [{ case: 'accusative' }, 'نى'],
  [{ case: 'dative' }, 'غا قا گە كە قە غە'],
  [{ case: 'locative' }, 'دا دە تا تە'],
  [{ case: 'ablative' }, 'دىن تىن'],
  [{ attributive: true }, 'لىق لىك لۇق لۈك'],
  [{ possessive: '3' }, 'ى سى يى'],
  [{ possessive: '1sg' }, 'م ىم ۇم ۈم يىم يۇم يۈم'],
  [{ possessive: '2sg' }, 'ڭ ىڭ ۇڭ ۈڭ يىڭ يۇڭ يۈڭ'],
  [{ possessive: '1pl' }, 'مىز ىمىز يىمىز'],
  [{ plural: true, possessive: '3' }, 'لىرى'],
  [{ plural: true, case: 'dative' }, 'لارغا لەرگە'],
  [{ possessive: '3', case: 'dative' }, 'ىغا ىگە سىغا سىگە'],
  [{ possessive: '3', case: 'locative' }, 'ىدا ىدە سىدا سىدە'],
];

/** The listed spellings of a stem with one of the suffixes, whether the stem keeps, raises or drops its last vowel. */
function listedForms(counts: Counts, stem: string, suffixes: string): string[] {
  const open = /[اەوۇۆۈېى]$/.test(stem);
  return suffixes.split(' ').flatMap((suffix) => {
    const vowelFirst = /^[ىۇۈ]/.test(suffix);
    if (open ? vowelFirst : /^[سيمڭ]/.test(suffix)) return [];
    const bases = [stem];
    if (open) bases.push(stem.replace(/[اە]$/, 'ى'));
    if (vowelFirst) {
      bases.push(stem.replace(/[اە](?=.$)/, 'ى'), stem.replace(/[اە](?=.$)/, 'ې'), stem.replace(/[ىۇۈ](?=.$)/, ''));
      if (stem.length <= 3 && !/[نت]$/.test(stem)) bases.push(stem + stem.at(-1));
    }
    return [...new Set(bases)].map((base) => base + suffix).filter((form) => counts.has(form));
  });
}

/** The most frequent words that the list has with a plural, a genitive and a third-person possessive. */
export function frequentNouns(counts: Counts, limit: number): string[] {
  return [...counts.keys()]
    .filter((word) => word.length > 2 && !/-|ى$|ل[اە]ر$/.test(word))
    .filter((word) => ['لار لەر', 'نىڭ', 'ى سى'].every((suffixes) => listedForms(counts, word, suffixes).length > 0))
    .sort((a, b) => counts.get(b)! - counts.get(a)!)
    .slice(0, limit);
}

export interface InflectionScore {
  /** Inflections of the nouns for which the list has some spelling. */
  total: number;
  /** How many of those `inflect` spells as the list does. */
  listed: number;
  /** How many it spells in the list's most frequent way. */
  commonest: number;
  errors: string[];
}

export function scoreInflection(counts: Counts, nouns: readonly string[], traits?: Traits): InflectionScore {
  const score: InflectionScore = { total: 0, listed: 0, commonest: 0, errors: [] };
  for (const noun of nouns) {
    for (const [inflection, suffixes] of SUFFIXES) {
      const forms = listedForms(counts, noun, suffixes).sort((a, b) => counts.get(b)! - counts.get(a)!);
      if (forms.length === 0) continue;
      const built = inflect(noun, inflection, traits);
      score.total++;
      if (built === forms[0]) score.commonest++;
      if (counts.has(built)) score.listed++;
      else score.errors.push(`${noun}: ${built}, not ${forms[0]}`);
    }
  }
  return score;
}
