import { UNKNOWN } from '@ug/ngram-lm';
import { cleanName } from '../clean';
import { LITERAL } from '../grammar/marks';
import { NUMERALS } from '../grammar/numbers';
import { characterModel } from '../lexicon/models';
import { MAX_NAME_LENGTH } from '../translate';
import { Chart, inner, type Link } from './chart';
import { chineseWords, type Word } from './chinese-words';
import { type Clause, readClause } from './clause';
import { type Mention, searchClauses } from './mention';
import { isUnit, Role } from './roles';
import { list } from './tables';
import { isSpecific, mended } from './whole-name';

/** What a name can be made of. A tab or a line break ends it, and a space does not. */
const CLAUSE = /[\p{sc=Han}\p{sc=Latin}\p{Nd}\p{Zs}\p{Default_Ignorable_Code_Point}()（）“”《》·•・‧.&＆-]/u;
const NUMBER = new RegExp(`^(第?)(?:${NUMERALS}|\\d+)`);
const LONGEST_NUMBER = 12;
const BRACKETS = '（）“”《》';

// The costs of words that no table has, inside a name and outside.
const SPELLINGS = [
  { model: 'sounds', longest: 4, inside: 1, outside: 6 },
  { model: 'foreign', longest: 10, inside: 1, outside: 4 },
] as const;
const LATIN = { inside: 9, outside: 10 };
const FIGURES = { inside: 10, outside: 6 };
const ORDINAL = { inside: 3, outside: 7, unmarked: 2 };
const MARK_COST = 6;
/** Quotation marks stand around a name more often than inside one. */
const QUOTE_COST = 5;
const UNKNOWN_COST = 14;
/** For a name that starts right after such a word. */
const CLING_COST = 3;
/** For a grammatical word inside a spelled one. */
const FUNCTION_COST = 5;
/** How far before a word that can end a name the search for spelled words reaches. */
const REACH = 32;

interface Edge {
  end: number;
  word: Word;
  /** Whether a name can end with it here. */
  closing: boolean;
}

/** The dictionary's words that start at each position, the longest first. */
function edgesOf(text: string): Edge[][] {
  const words = chineseWords();
  const edges = new Array<Edge[]>(text.length);
  /** Whether a word is a head of one character at the end of an ordinary word: 南部, but not 县委 or 一中. */
  const isTail = ({ readings }: Word, start: number): boolean =>
    start > 0 &&
    readings.every(({ role }) => role !== Role.party && role !== Role.numbered) &&
    words.get(text.slice(start - 1, start + 1))?.readings.every(({ role }) => !isUnit(role)) === true;
  /** 教育部长 has a suffix, and 电视台制作 has none. */
  const isSuffix = (at: number): boolean => list('suffix').has(text[at] ?? '') && edges[at]![0]?.end === at + 1;
  for (let start = text.length - 1; start >= 0; start--) {
    edges[start] = [];
    for (let end = Math.min(text.length, start + words.longestAt(text, start)); end > start; end--) {
      const word = words.get(text.slice(start, end));
      if (!word) continue;
      const closing = word.closing && !isSuffix(end) && !(end === start + 1 && isTail(word, start));
      edges[start]!.push({ end, word, closing });
    }
  }
  return edges;
}

const step = { logProb: 0, state: 0 };

/** A function that adds the stretches from a position as proper words, scored by a model of their characters. */
function speller(chart: Chart, text: string, spelling: (typeof SPELLINGS)[number]): (start: number) => void {
  const [model, native] = [characterModel(spelling.model), spelling.model === 'sounds'];
  const ids = text.split('').map((unit) => {
    const id = model.id(unit);
    // Any character can be part of a Chinese brand, but few transcribe.
    return id !== UNKNOWN || (native && /[\u3400-\u9FFF\uD840-\uDFFF]/.test(unit)) ? id : undefined;
  });
  return (start) => {
    let [state, cost] = [model.start, 0];
    for (let end = start + 1; end <= start + spelling.longest && ids[end - 1] !== undefined; end++) {
      cost -= model.advance(state, ids[end - 1]!, step).logProb;
      state = step.state;
      if ((native || end === start + 1) && list('function').has(text[end - 1]!)) cost += FUNCTION_COST;
      if (end === start + 1) continue;
      const whole = cost - model.end(state);
      chart.addOutside(start, end, whole + spelling.outside, CLING_COST);
      chart.addInside(start, end, inner(Role.proper, whole + spelling.inside));
    }
  };
}

/** Adds the number, Latin words or other character at `start`, and returns where the next word may start. */
function addUnlisted(chart: Chart, text: string, start: number): number {
  const [number, prefix] = NUMBER.exec(text.slice(start, start + LONGEST_NUMBER)) ?? [];
  if (number) {
    const cost = ORDINAL.inside + (prefix ? 0 : ORDINAL.unmarked);
    chart.addOutside(start, start + number.length, ORDINAL.outside);
    chart.addInside(start, start + number.length, inner(Role.ordinal, cost));
  }
  LITERAL.lastIndex = start;
  const literal = LITERAL.exec(text)?.[0];
  if (literal) {
    const costs = literal === number ? FIGURES : LATIN;
    chart.addOutside(start, start + literal.length, costs.outside, costs === LATIN ? CLING_COST : 0);
    chart.addInside(start, start + literal.length, inner(Role.proper, costs.inside));
    return start + literal.length;
  }
  const bracket = BRACKETS.indexOf(text[start]!);
  if (bracket >= 0) {
    const role = bracket % 2 === 0 ? Role.open : Role.close;
    chart.addInside(start, start + 1, inner(role, bracket < 2 ? 0 : QUOTE_COST));
  }
  const dot = text[start] === '·';
  if (dot) chart.addInside(start, start + 1, inner(Role.dot, 0));
  chart.addOutside(start, start + 1, dot || bracket >= 0 ? MARK_COST : UNKNOWN_COST);
  return start + 1;
}

function namesIn({ text, spaced }: Clause): Link[][] {
  const edges = edgesOf(text);
  const closings = [...edges.keys()].filter((start) => edges[start]!.some(({ closing }) => closing));
  if (closings.length === 0) return [];
  const chart = new Chart(spaced);
  const spellers = SPELLINGS.map((spelling) => speller(chart, text, spelling));
  for (let start = 0, next = 0; start < text.length; start = addUnlisted(chart, text, start)) {
    for (const { end, word, closing } of edges[start]!) {
      chart.addOutside(start, end, word.cost, word.clingCost);
      for (const reading of word.readings) chart.addInside(start, end, reading, closing);
    }
    while (closings[next]! < start) next++;
    if (closings[next]! <= start + REACH) for (const addSpelled of spellers) addSpelled(start);
  }
  return mended(chart.names(text.length));
}

/** What stands in title marks is a work, a brand after a dot is a surname, and what is counted is a description. */
function fitsContext(name: readonly Link[], text: string): boolean {
  const { start } = name[0]!;
  if (text[start - 1] === '《' && text[name.at(-1)!.end] === '》') return false;
  if (text[start - 1] === '·' && start > 1 && name.at(-1)!.reading.role === Role.proper) return false;
  const counted = [1, 2].some((length) => start >= length && list('quantifier').has(text.slice(start - length, start)));
  return !counted || name.some(({ reading }) => reading.role === Role.body);
}

function mentionsIn(text: string, from: number, to: number): Mention[] {
  if (!/\p{sc=Han}/u.test(text.slice(from, to))) return [];
  const clause = readClause(text.slice(from, to), from);
  return namesIn(clause).flatMap((links): Mention[] => {
    if (!isSpecific(links) || !fitsContext(links, clause.text)) return [];
    const [start, end] = [clause.starts[links[0]!.start]!, clause.ends[links.at(-1)!.end - 1]!];
    const name = cleanName(text.slice(start, end), 'zh');
    return name.length > MAX_NAME_LENGTH.zh ? [] : [{ text: text.slice(start, end), start, end, name, language: 'zh' }];
  });
}

export function chineseMentions(text: string): Mention[] {
  return searchClauses(text, CLAUSE, (start, end) => mentionsIn(text, start, end));
}
