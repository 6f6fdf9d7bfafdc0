import type { Candidate as Draft, Part, PartClass } from '@ug/org-names';
import type { Name } from './direction';

const classes = (...list: PartClass[]): ReadonlySet<PartClass> => new Set(list);
const UNITS = classes('head', 'body', 'party', 'numbered');
const LEVELS = classes('level', 'township', 'locality');
const GUESSES = classes('sound', 'foreign', 'unknown');
export const PLACES = classes('place', 'county', 'area', ...LEVELS);

/** Chinese personal names have at most this many characters, and Uyghur ones this many words. */
const PERSON_LENGTH = { ug: 4, zh: 3 } as const;

export const isGuess = (part: Part): boolean => GUESSES.has(part.class);

/** Whether the grammar's reading of a name of unknown kind is to be trusted over transliteration. */
export function isOrganization({ text, to }: Name, { parts }: Draft): boolean {
  const last = parts.at(-1)!;
  const ending = UNITS.has(last.class) || LEVELS.has(last.class);
  if (parts.length === 1) {
    if (isGuess(last) || last.class === 'person') return false;
    // Uyghur given names are often common words, and a near miss of a term is no evidence.
    return to === 'ug' || (last.ug === text && (ending || PLACES.has(last.class)));
  }
  if (to === 'zh') {
    const unit = parts.some(
      (part) => (UNITS.has(part.class) || LEVELS.has(part.class)) && !part.own && part !== parts[0],
    );
    const terms = parts.filter((part) => !isGuess(part) && part.class !== 'brand' && part.class !== 'person');
    return (
      unit ||
      ending ||
      terms.length > 2 ||
      (terms.length === parts.length &&
        terms.every(({ ug }) => text.includes(ug)) &&
        parts.some((part) => part.class === 'action' || part.class === 'place'))
    );
  }
  const meaningful = (part: Part): boolean => part.zh.length > 1 && !isGuess(part) && part.class !== 'person';
  if (text.includes('·')) return ending && meaningful(last);
  // 王建军 and 张学会 end like organisations.
  if (text.length <= PERSON_LENGTH[to] && (isGuess(parts[0]!) || parts[0]!.zh.length === 1)) {
    if (LEVELS.has(last.class) || (!isGuess(parts[0]!) && LEVELS.has(parts[0]!.class))) return true;
    return text.length === PERSON_LENGTH[to] && ending && (meaningful(last) || parts.some(meaningful));
  }
  return ending || parts.some((part) => meaningful(part) && part.class !== 'brand' && !PLACES.has(part.class));
}
