import { isListed } from '@ug/name-translit';
import type { Candidate as Draft, Part, PartClass } from '@ug/org-names';
import type { Name } from './direction';

const classes = (...list: PartClass[]): ReadonlySet<PartClass> => new Set(list);
const UNITS = classes('head', 'body', 'party', 'numbered');
const LEVELS = classes('level', 'township', 'locality');
const GUESSES = classes('sound', 'foreign', 'unknown');
export const PLACES = classes('place', 'county', 'area', ...LEVELS);

/** Chinese personal names have at most this many characters. */
const PERSON_LENGTH = 4;
/** Generic words that transliteration translates too. Some also end given names: 李振州. */
const COMMON_LEVEL = /^([省州市县区乡镇村]|地区)$/;
/** Places that are better known than the personal names spelled like them. */
const WELL_KNOWN_PLACE = /^(ئىلى|ئالتاي|تارىم|پامىر|توقسۇن|ئاۋات|ئالپ|دانىيە|سۇرىيە|كامېرون)$/;
const SUFFIXED = /(?:ى|ل[ىۇۈ][قك])$/;

export const isGuess = (part: Part): boolean => GUESSES.has(part.class);

/** Whether a part is in the name as the lexicon spells it, and is no near miss. */
export const isExact = ({ text, to }: Name, part: Part): boolean => to === 'ug' || text.includes(part.ug);

const isEnding = (part: Part): boolean => UNITS.has(part.class) || LEVELS.has(part.class);
const isTerm = (part: Part): boolean => !isGuess(part) && part.class !== 'brand' && part.class !== 'person';

/** Uyghur given names are often common words, brands or the names of villages. */
const isPersonal = ({ text, to }: Name): boolean => !WELL_KNOWN_PLACE.test(text) && isListed(text, { to });

function isSingleTerm(name: Name, part: Part): boolean {
  if (isGuess(part) || part.class === 'person') return false;
  if (name.to === 'zh') {
    const names = isEnding(part) || PLACES.has(part.class) || part.class === 'brand';
    if (!names || !(part.ug === name.text || (isEnding(part) && name.text.includes(' ')))) return false;
  }
  return part.own || !isPersonal(name);
}

function isUyghurOrganization(name: Name, parts: readonly Part[]): boolean {
  // چېن شۈيۈەن is a person, and no college.
  if (parts.length === 2 && parts[0]!.class === 'sound' && parts[0]!.zh.length === 1) return false;
  const terms = parts.filter(isTerm);
  const likely =
    isEnding(parts.at(-1)!) ||
    parts.slice(1).some((part) => isEnding(part) && !part.own) ||
    terms.length > 2 ||
    (terms.length === parts.length &&
      terms.every((part) => isExact(name, part)) &&
      parts.some((part) => part.class === 'action' || PLACES.has(part.class)));
  // No personal name has such a head, and the lists of names take long to load.
  const certain = parts.some((part) => isEnding(part) && isExact(name, part) && SUFFIXED.test(part.ug));
  return likely && (certain || !isPersonal(name));
}

function isChineseOrganization({ text }: Name, parts: readonly Part[]): boolean {
  const [first, last] = [parts[0]!, parts.at(-1)!];
  const meaningful = (part: Part): boolean => part.zh.length > 1 && !isGuess(part) && part.class !== 'person';
  if (text.includes('·')) return isEnding(last) && meaningful(last);
  // 王建军 and 张学会 end like organisations.
  if (text.length <= PERSON_LENGTH && (isGuess(first) || first.zh.length === 1)) {
    if (LEVELS.has(last.class) || LEVELS.has(first.class)) return true;
    return text.length === PERSON_LENGTH && isEnding(last) && parts.some(meaningful);
  }
  return isEnding(last) || parts.some((part) => meaningful(part) && part.class !== 'brand' && !PLACES.has(part.class));
}

/** Whether the grammar's reading of a name of unknown kind is to be trusted over transliteration. */
export function isOrganization(name: Name, { parts }: Draft): boolean {
  const last = parts.at(-1)!;
  if (parts.length === 1) return isSingleTerm(name, last);
  const spellable = (part: Part): boolean => part.class === 'sound' || part.class === 'foreign';
  if (LEVELS.has(last.class) && !last.own && COMMON_LEVEL.test(last.zh) && parts.slice(0, -1).every(spellable)) {
    return false;
  }
  return name.to === 'zh' ? isUyghurOrganization(name, parts) : isChineseOrganization(name, parts);
}
