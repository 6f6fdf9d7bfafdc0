import { convert } from './convert';
import { detectScript } from './detect';
import { normalize } from './normalize';
import { checkChoice } from './options';
import { addSuffixes, CASES, type Inflection, POSSESSIVES } from './suffixes';
import { HARMONIES, STEM_CHANGES, type Traits } from './traits';
import { inCaseOf, lastWord } from './words';

const UNITS = 'نۆل بىر ئىككى ئۈچ تۆت بەش ئالتە يەتتە سەككىز توققۇز';
const TENS = 'نۆل ئون يىگىرمە ئوتتۇز قىرىق ئەللىك ئاتمىش يەتمىش سەكسەن توقسان';

/**
 * Adds suffixes to a noun in any of the three scripts, or to the last word of a phrase. A word that already has
 * suffixes takes further ones. `traits` overrides what is otherwise inferred from the word's ending.
 *
 * @example inflect('مەكتەپ', { possessive: '3', case: 'dative' }) // 'مەكتىپىگە'
 */
export function inflect(phrase: string, inflection: Inflection, traits?: Traits): string {
  checkChoice('possessive', inflection.possessive, POSSESSIVES);
  checkChoice('case', inflection.case, CASES);
  checkChoice('harmony', traits?.harmony, HARMONIES);
  checkChoice('stemChange', traits?.stemChange, STEM_CHANGES);
  const { before, word, after } = lastWord(phrase);
  if (word === '') return phrase;
  const script = detectScript(word);
  if (script === 'arabic') {
    const stem = normalize(word);
    const inflected = addSuffixes(stem, inflection, traits);
    return inflected === stem ? phrase : before + inflected + after;
  }

  const spoken = script ? convert(word, { from: script, to: 'arabic' }) : lastNumeral(word);
  const isUyghur = detectScript(spoken) === 'arabic';
  const to = /\p{Script=Arabic}/u.test(before) ? 'arabic' : (script ?? detectScript(before) ?? 'arabic');
  // Nothing is known of how a foreign word ends, so it takes the suffixes of a back, voiced stem.
  const stem = isUyghur ? spoken : 'ئان';
  if (isUyghur && to === script) {
    const inflected = addSuffixes(stem, inflection, traits);
    return inflected === stem ? phrase : before + inCaseOf(word, convert(inflected, { from: 'arabic', to })) + after;
  }
  const suffix = addSuffixes(stem, inflection, { ...traits, stemChange: 'fixed' }).slice(stem.length);
  if (suffix === '') return phrase;
  return `${before}${word}${to === 'arabic' ? ' ' : "'"}${convert(suffix, { from: 'arabic', to })}${after}`;
}

/** The last word spoken when a number is read aloud, which its suffixes agree with. */
function lastNumeral(digits: string): string {
  let end = digits.length;
  while (end > 1 && digits[end - 1] === '0') end--;
  const zeros = digits.length - end;
  if (zeros > 1) return zeros === 2 ? 'يۈز' : zeros < 6 ? 'مىڭ' : zeros < 9 ? 'مىليون' : 'مىليارد';
  return (zeros ? TENS : UNITS).split(' ')[Number(digits[end - 1])] ?? '';
}
