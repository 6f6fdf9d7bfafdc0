import { convert } from './convert';
import { detectScript } from './detect';
import { addSuffixes, CASES, type Inflection, POSSESSIVES } from './suffixes';
import { inCaseOf, lastWord } from './words';

/** A stem, and the suffixes that `inflect` adds to it to build a word. Absent suffixes have no key. */
export interface Analysis extends Inflection {
  stem: string;
}

const LONGEST_SUFFIX = 14;
let inflectionsBySuffix: Map<string, Set<Inflection>> | undefined;

/**
 * Every stem and inflection from which `inflect` builds a word, or the last word of a phrase: the word itself
 * first, then ever shorter stems. No dictionary is consulted, so check the stems against your own.
 *
 * @example stems('مەكتەپتە') // [{ stem: 'مەكتەپتە' }, { stem: 'مەكتەپ', case: 'locative' }]
 */
export function stems(phrase: string): Analysis[] {
  const analyses: Analysis[] = [{ stem: phrase }];
  const { before, word, after } = lastWord(phrase);
  const script = detectScript(word);
  if (!script) return analyses;
  const arabic = convert(word, { from: script, to: 'arabic' });
  inflectionsBySuffix ??= indexSuffixes();

  for (let end = arabic.length - 1; end >= Math.max(2, arabic.length - LONGEST_SUFFIX); end--) {
    const inflections = inflectionsBySuffix.get(arabic.slice(end));
    if (!inflections) continue;
    for (const stem of unchangedStems(arabic.slice(0, end))) {
      for (const inflection of inflections) {
        if (addSuffixes(stem, inflection) !== arabic) continue;
        const written = inCaseOf(word, convert(stem, { from: 'arabic', to: script }));
        analyses.push({ stem: before + written + after, ...inflection });
      }
    }
  }
  return analyses;
}

/** What may have stood before the suffix raised, dropped or doubled a letter, or added a glide. */
function unchangedStems(changed: string): string[] {
  const lowered = ['ا', 'ە'].map((vowel) => changed.replace(/[ىې](?=[^اەوۇۆۈېى]?$)/, vowel));
  const restored = ['ى', 'ۇ', 'ۈ', 'ە'].map((vowel) => changed.replace(/(?<=[^اەوۇۆۈېى])(?=[^اەوۇۆۈېى]$)/, vowel));
  const shortened = [changed.replace(/(.)\1$|ي$/, '$1'), changed.replace(/ۈي$/, 'ۇ')];
  return [...new Set([changed, ...lowered, ...restored, ...shortened])].filter((stem) => /[اەوۇۆۈېى]/.test(stem));
}

/** Inflects a stem of each shape in every way, to learn which inflections can spell each string of suffixes. */
function indexSuffixes(): Map<string, Set<Inflection>> {
  const index = new Map<string, Set<Inflection>>();
  const shapes = ['ا', 'ە', 'و', 'ۆ', 'ى'].flatMap((vowel) => ['', 'ن', 'ت', 'ق'].map((coda) => `تىل${vowel}${coda}`));
  for (const inflection of allInflections()) {
    for (const stem of shapes) {
      const suffix = addSuffixes(stem, inflection, { harmony: 'regular', stemChange: 'regular' })
        .slice(stem.length)
        .replace(/^ي/, '');
      index.getOrInsertComputed(suffix, () => new Set()).add(inflection);
    }
  }
  return index;
}

function allInflections(): Inflection[] {
  const slots: Inflection[][] = [
    [{ attributive: true }],
    [{ plural: true }],
    POSSESSIVES.map((possessive) => ({ possessive })),
    CASES.slice(1).map((name) => ({ case: name })),
  ];
  let inflections: Inflection[] = [{}];
  for (const slot of slots) {
    inflections = inflections.flatMap((earlier) => [earlier, ...slot.map((suffix) => ({ ...earlier, ...suffix }))]);
  }
  return inflections;
}
