import { readPinyin } from '@ug/name-translit/pinyin';
import { type Case, stems } from '@ug/uyghur-syllabify';
import { cached } from '../cached';
import type { Piece } from '../grammar/piece';
import { terms } from '../lexicon/shipped';
import { uyghurIndex } from '../uyghur/lookup';
import { inner, type Reading } from './chart';
import { chineseWords } from './chinese-words';
import { isUnit, Role, roleOf } from './roles';
import { list } from './tables';

// With no counts of Uyghur running text to go by, an ordinary word costs 0 and a word in a name gains on that.

export interface UyghurReading extends Reading {
  /** Whether it is a head without the possessive. */
  bare?: boolean;
  misspelt?: boolean;
  /** For a term that ends a name in a case: its last word without the suffix. */
  declined?: Declined;
}

export interface Declined {
  stem: string;
  case: Case;
}

/** For a term of one word, and for each word more. */
const GAINS: Readonly<Partial<Record<Role, number>>> = {
  [Role.place]: 5,
  [Role.level]: 4,
  [Role.proper]: 4,
  [Role.modifier]: 3,
  [Role.and]: 3,
  [Role.attached]: 5,
  [Role.stationed]: 8,
  [Role.body]: 8,
};
const USUAL_GAIN = 2.5;
/** A head gains what its Chinese does, within these bounds. */
const HEAD_GAIN = { least: 2, most: 6 };
/** For a word that no table has, as a proper word or as a topic. */
const GUESS_GAINS = { chinese: 3, plain: 2, doubtful: 0.5, topic: 1.5 };
/** Shorter words must be spelled as the lexicon has them. */
const LEAST_MISSPELT = 8;

const CASE_ENDINGS: readonly (readonly [Case, RegExp])[] = [
  ['genitive', /نىڭ(?:كى)?$/],
  ['accusative', /نى$/],
  ['dative', /(?:[غق]ا|[گك]ە|[غقگك]ىچە)$/],
  ['locative', /[دت](?:[اە]|ىكى)$/],
  ['ablative', /[دت]ىن$/],
];
/** Endings of finite verbs, participles, converbs, and plural or possessed nouns. */
const INFLECTED =
  /..(?:[دت][ىۇ]|[دت][ىۇۈ][مڭق]|مەن|سەن|مىز|[سڭ]ىز|[ىۇۈاە]پ|[غق]ان|[گك]ەن|ل[اە]ر|لىرى|ىسى|س[اە]|[غقگك][اە]چ|ىكى|مۇ|ىلا|[دت]ەك)$/;
const DERIVED = /(?:[ىۇۈاە]ش|ل[ىۇۈ][قك]ى?|ىي|لار|لەر|لىرى|ىسى)$/;

/** The ways to take a case suffix, and the clitic -مۇ after it, off a word. */
export const declensionsOf = /* @__PURE__ */ cached((typed): Declined[] => {
  const word = typed.replace(/(?<=...)مۇ$/, '');
  const found: Declined[] = word === typed ? [] : [{ stem: word, case: 'nominative' }];
  for (const [name, ending] of CASE_ENDINGS) {
    const stem = word.replace(ending, '');
    if (stem === word || stem.length < 3) continue;
    // The suffix may have raised the stem's last vowel, in the same way in every case.
    const restored = stems(`${stem}نىڭ`).filter((analysis) => analysis.case && Object.keys(analysis).length === 2);
    for (const each of new Set([stem, ...restored.map((analysis) => analysis.stem)]))
      found.push({ stem: each, case: name });
  }
  return found;
});

/** A term reads as its Chinese does, where a head may be a whole name too. */
function readingsOf(piece: Piece): UyghurReading[] {
  const roles = piece.class === 'head' ? [Role.head, Role.body] : [roleOf(piece.class)];
  const readings = piece.object ? [] : (chineseWords().get(piece.zh)?.readings ?? []);
  return readings
    .filter(({ role, term }) => term !== '' && roles.includes(role))
    .map((each) => ({ ...each, bare: piece.form === 'bare' }));
}

/** The readings of the terms that these letters spell, each with its commonest Chinese. */
const termReadings = /* @__PURE__ */ cached((letters): UyghurReading[] => {
  const matches = uyghurIndex().find(letters);
  const errors = Math.min(...matches.map((match) => match.errors));
  if (errors > 0 && letters.length < LEAST_MISSPELT) return [];
  const best = new Map<Role, UyghurReading>();
  for (const reading of matches.flatMap((match) => (match.errors === errors ? match.pieces.flatMap(readingsOf) : []))) {
    if (reading.cost < (best.get(reading.role)?.cost ?? Infinity)) best.set(reading.role, reading);
  }
  return [...best.values()].map((reading) => {
    const evidence = chineseWords().get(reading.term)!.cost - reading.cost;
    const gain =
      GAINS[reading.role] ??
      (isUnit(reading.role) ? Math.min(HEAD_GAIN.most, Math.max(HEAD_GAIN.least, evidence)) : USUAL_GAIN);
    return { ...reading, cost: errors - gain, misspelt: errors > 0 };
  });
});

/** The readings of the terms that are written as these words. */
export function phraseReadings(words: readonly string[]): UyghurReading[] {
  if (words.length === 1) return list('stop').has(words[0]!) ? [] : termReadings(words[0]!);
  // A short word beside a long term would pass for a slip in it.
  const exact = Math.min(words[0]!.length, words.at(-1)!.length) < 4;
  return termReadings(words.join(''))
    .filter(({ misspelt }) => !(exact && misspelt))
    .map((reading) => ({ ...reading, cost: reading.cost - USUAL_GAIN * (words.length - 1) }));
}

let lengths: Map<string, number> | undefined;

/** The most words in a term that starts with this one. Any word may be the start of a compound that was split. */
export function mostWords(first: string): number {
  if (!lengths) {
    const found = new Map<string, number>();
    for (const ug of terms().flatMap((term) => term.ug)) {
      const words = ug.split(/[ -]/);
      if (words.length > (found.get(words[0]!) ?? 2)) found.set(words[0]!, words.length);
    }
    lengths = found;
  }
  return (lengths.get(first) ?? 2) + 1;
}

/** What a word may be in a name without a row in the lexicon. */
export const guessedReadings = /* @__PURE__ */ cached((word): UyghurReading[] => {
  if (list('stop').has(word) || word.length < 3) return [];
  const cases = declensionsOf(word).map((declined) => declined.case);
  // Foreign names end like the locative and the dative too often to be ruled out: ئالبېرتا.
  if (cases.some((name) => name !== 'locative' && name !== 'dative')) return [];
  if (DERIVED.test(word)) return [inner(Role.topic, -GUESS_GAINS.topic)];
  if (termReadings(word).length > 0) return [];
  const doubtful = cases.length > 0 || INFLECTED.test(word);
  if (readPinyin(word).length > 0)
    return [inner(Role.proper, -(doubtful ? GUESS_GAINS.doubtful : GUESS_GAINS.chinese))];
  const known = declensionsOf(word).some(({ stem }) => list('stop').has(stem) || termReadings(stem).length > 0);
  if (known || INFLECTED.test(word) || /ى[دغگ][اە]$/.test(word)) return [];
  return [inner(Role.proper, -(doubtful ? GUESS_GAINS.doubtful : GUESS_GAINS.plain))];
});
