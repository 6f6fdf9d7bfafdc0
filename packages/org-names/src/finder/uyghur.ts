import { type Case, convert, type Script } from '@ug/uyghur-syllabify';
import { cached } from '../cached';
import { cleanName } from '../clean';
import { MAX_NAME_LENGTH } from '../translate';
import { Chart, inner, type Link } from './chart';
import { type Mention, searchClauses } from './mention';
import { isUnit, Role } from './roles';
import { declensionsOf, guessedReadings, mostWords, phraseReadings, type UyghurReading } from './uyghur-words';
import { isSpecific, mended } from './whole-name';

/** What a name can be made of. */
const CLAUSE = /[\p{L}\p{M}\p{Nd}\p{Zs}\p{Cf}()«»“”'’&‐‑–-]/u;
/** An ordinal, a word with the invisible marks inside it, or a bracket. */
const TOKEN =
  /(?<ordinal>\p{Nd}{1,9})[\p{Zs}\p{Cf}]?[‐‑–-]|[\p{L}\p{Nd}](?:[\p{Cf}'’&]{0,4}[\p{L}\p{M}\p{Nd}])*|[()«»“”]/gu;
const ARABIC = /^\p{sc=Arabic}/u;
/** In Latin-script Uyghur, these stay as they are: IBM, 3M. */
const BRAND = /\d|.\p{Lu}/u;
const LONGEST_WORD = 64;
const ORDINAL_COST = -4;
const BRACKET_COST = -2;
const LITERAL_COST = -3;
/** For a noun in the case that the word after it governs. */
const GOVERNED_COST = -3;

interface Token {
  /** Normalised, and in Arabic script if it is Uyghur. */
  word: string;
  start: number;
  end: number;
  ordinal: boolean;
}

const standard = /* @__PURE__ */ cached((word) => cleanName(word, 'ug'));

function inArabic(word: string, script: Script): string {
  return script === 'arabic' || BRAND.test(word) ? word : convert(word, { from: script, to: 'arabic' });
}

function tokensOf(clause: string, offset: number, script: Script): Token[] {
  return Array.from(clause.matchAll(TOKEN), ({ 0: typed, index, groups }) => ({
    word: typed.length > LONGEST_WORD ? '' : inArabic(standard(groups!.ordinal ?? typed), script),
    start: offset + index,
    end: offset + index + typed.length,
    ordinal: groups!.ordinal !== undefined,
  }));
}

/** Adds the terms from `start`, as they stand and with a case suffix, which ends a name. */
function addTerms(chart: Chart<UyghurReading>, tokens: readonly Token[], start: number): void {
  const words = tokens.slice(start, start + mostWords(tokens[start]!.word)).map(({ word }) => word);
  for (const [i, word] of words.entries()) {
    const [before, end] = [words.slice(0, i), start + i + 1];
    for (const reading of phraseReadings([...before, word])) chart.addInside(start, end, reading);
    for (const declined of declensionsOf(word)) {
      for (const reading of phraseReadings([...before, declined.stem])) {
        chart.addInside(start, end, { ...reading, moreCost: Infinity, declined });
      }
      const role = i === 0 ? governedRole(declined.case, words[1] ?? '') : undefined;
      if (role !== undefined) chart.addInside(start, end, inner(role, GOVERNED_COST));
    }
  }
}

/** The role of a noun in a case that stays inside a name: بېيجىڭدا تۇرۇشلۇق, بازارنى باشقۇرۇش, ئاپەتكە قارشى. */
function governedRole(name: Case, next: string): Role | undefined {
  if (name === 'locative') return next === 'تۇرۇشلۇق' ? Role.place : undefined;
  if (name === 'dative') return next === 'قارشى' || next === 'تاقابىل' ? Role.topic : undefined;
  return name === 'accusative' && phraseReadings([next]).some(({ role }) => role === Role.topic)
    ? Role.topic
    : undefined;
}

function namesIn(tokens: readonly Token[]): Link<UyghurReading>[][] {
  const chart = new Chart<UyghurReading>();
  for (const [at, { word, ordinal }] of tokens.entries()) {
    const add = (reading: UyghurReading): void => chart.addInside(at, at + 1, reading);
    chart.addOutside(at, at + 1, 0);
    if (ordinal) add(inner(Role.ordinal, ORDINAL_COST));
    else if (/[(«“]/.test(word)) add(inner(Role.open, BRACKET_COST));
    else if (/[)»”]/.test(word)) add(inner(Role.close, BRACKET_COST));
    else if (/\p{sc=Latin}/u.test(word)) add(inner(Role.proper, LITERAL_COST));
    else if (ARABIC.test(word)) guessedReadings(word).forEach(add);
    if (ordinal || ARABIC.test(word)) addTerms(chart, tokens, at);
  }
  return mended(chart.names(tokens.length));
}

/** A noun before a head makes it possessed, so ئادىل مەكتەپكە is a subject and its verb's goal, and no name. */
function agrees(links: readonly Link<UyghurReading>[]): boolean {
  const { role, bare } = links.at(-1)!.reading;
  // A trade or a brand alone is too often a common word in Uyghur.
  if (!isUnit(role)) return role === Role.topic && !bare;
  return !bare || links.some(({ reading }) => [Role.level, Role.ordinal, Role.attached].includes(reading.role));
}

/** A subject has no case suffix to set it off, so common nouns may have run into the start of a name. */
function withoutSubject(links: Link<UyghurReading>[]): Link<UyghurReading>[] {
  const [first, ...rest] = links;
  return first!.reading.role === Role.topic && rest.length > 0 && !isSpecific(links) ? withoutSubject(rest) : links;
}

function mentionsIn(text: string, from: number, to: number, script: Script): Mention[] {
  const clause = text.slice(from, to);
  if (script === 'arabic' && !/\p{sc=Arabic}/u.test(clause)) return [];
  const tokens = tokensOf(clause, from, script);
  return namesIn(tokens)
    .map(withoutSubject)
    .flatMap((links): Mention[] => {
      if (!isSpecific(links) || !agrees(links)) return [];
      const { declined } = links.at(-1)!.reading;
      const own = tokens.slice(links[0]!.start, links.at(-1)!.end);
      const spelled = own.map(({ word, start, ordinal }, i) => {
        const gap = i === 0 || own[i - 1]!.ordinal ? '' : text.slice(own[i - 1]!.end, start);
        return gap + (declined && i === own.length - 1 ? declined.stem : word) + (ordinal ? '-' : '');
      });
      const name = cleanName(spelled.join(''), 'ug');
      const [start, end] = [own[0]!.start, own.at(-1)!.end];
      if (name.length > MAX_NAME_LENGTH.ug) return [];
      return [{ text: text.slice(start, end), start, end, name, language: 'ug', case: declined?.case ?? 'nominative' }];
    });
}

export function uyghurMentions(text: string, script: Script): Mention[] {
  return searchClauses(text, CLAUSE, (start, end) => mentionsIn(text, start, end, script));
}
