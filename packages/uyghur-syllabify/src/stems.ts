import { type Inflection, inflect } from './inflect';

export interface Analysis extends Inflection {
  stem: string;
}

/** The stems and suffixes from which `inflect` builds the word. */
export function stems(word: string): Analysis[] {
  const found: Analysis[] = [];
  for (let end = word.length; end >= 2; end--) {
    const base = word.slice(0, end);
    const raised = ['ا', 'ە'].map((vowel) => base.replace(/[ىې](?=[^اەىېوۇۆۈ]?$)/, vowel));
    const dropped = ['ى', 'ۇ', 'ۈ'].map((vowel) => base.slice(0, -1) + vowel + base.slice(-1));
    for (const stem of new Set([base, ...raised, ...dropped]))
      for (const attributive of [{}, { attributive: true }])
        for (const plural of [{}, { plural: true }])
          for (const possessive of [{}, { possessive: '3' as const }])
            for (const name of [undefined, 'genitive', 'accusative', 'dative', 'locative', 'ablative'] as const) {
              const inflection = { ...attributive, ...plural, ...possessive, ...(name && { case: name }) };
              if (inflect(stem, inflection) === word) found.push({ stem, ...inflection });
            }
  }
  return found;
}
