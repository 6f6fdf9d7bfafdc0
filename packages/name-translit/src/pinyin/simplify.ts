import table from '../../tables/simplified.tsv';
import { lazy } from '../tables.js';

const simplified = lazy((): Map<string, string> => {
  const [from, to] = table.split('\n').map((line) => [...line]);
  return new Map(from!.map((character, i) => [character, to![i]!]));
});

/** Finds what `simplify` may change, which most text lacks. */
const changeable = lazy(
  () => new RegExp(`[${table.slice(0, table.indexOf('\n'))}\\u{2F800}-\\u{2FA1F}\\p{Variation_Selector}]`, 'u'),
);

/**
 * Writes traditional characters in their simplified forms, one by one, and drops variation selectors.
 * A character that is itself standard in simplified text (乾, 著) stays.
 */
export function simplify(text: string): string {
  if (!changeable().test(text)) return text;
  return text.replace(/[\u3400-\u9FFF\uF900-\uFAFF\u{20000}-\u{3FFFF}]|\p{Variation_Selector}/gu, (character) => {
    if (/\p{Variation_Selector}/u.test(character)) return '';
    const unified = character >= '\uD87E' ? character.normalize() : character;
    return simplified().get(unified) ?? unified;
  });
}
