// The grammar's preferences, as costs on the scale of negative log probabilities.
import type { PartClass, Piece, TermClass } from '../types';
import { senseCost } from './senses';

/** What a piece of the lexicon costs. Fewer, longer pieces win. */
export function termCost(termClass: TermClass, zh: string): number {
  switch (termClass) {
    // Hundreds of counties and brands are also common words (资源, 和平); a level after them tips the balance.
    case 'county':
      return 7.5;
    case 'brand':
    case 'person':
      return 6.6;
    case 'place':
      return 6.3;
    case 'modifier':
      return zh.length === 1 ? 7 : 6.1;
    case 'field':
    case 'action':
      return zh.length === 1 ? 7.5 : 6;
    case 'level':
    case 'township':
    case 'locality':
    case 'party':
    case 'numbered':
    case 'counter':
    case 'and':
    case 'attached':
      return 4;
    // Ordinals in words give way to figures.
    case 'ordinal':
      return 8;
    default:
      return 6;
  }
}

/** For the Uyghur alternative at `rank`, from 0. */
export const alternativeCost = (rank: number): number => (rank === 0 ? 0 : 1 + 0.4 * rank);
/** For each Chinese alternative but the first, on the way into Chinese. Proper names are wanted in full. */
export function abbreviationCost(termClass: TermClass, full: string, zh: string): number {
  const proper = termClass === 'body' || termClass === 'place' || termClass === 'brand';
  return 2.5 + (proper ? 3 * Math.max(0, full.length - zh.length) : 0);
}
/** For an `area`, which is a local abbreviation (乌市), on the way into Chinese. */
export const AREA_COST = 8;
/** For each Chinese character of a glossary entry: enough to break up any term that contains it. */
export const GLOSSARY_GAIN = 8;
export const UNUSUAL_POSSESSIVE_COST = 1.3;
export const LITERAL_COST = 6;
export const UNKNOWN_COST = 30;
/** For spelling this many Chinese characters as one word by their sound. */
export const SOUND_COSTS: readonly number[] = [Infinity, 10, 10, 14.8, 21.5];
/** For a word by sound that swallows a known place at its start or a level at its end. */
export const SWALLOWING_COST = 4;

/** For a guessed word that takes in the level after a known place, or a transcription that begins with a place. */
export const BOUNDARY_COST = 8;

const FORBIDDEN = 25;

const isLevel = (partClass: PartClass | 'start'): boolean =>
  partClass === 'level' || partClass === 'township' || partClass === 'locality';

const classes = (...list: (PartClass | 'start')[]): ReadonlySet<string> => new Set(list);
const NAMES = classes('place', 'county', 'sound', 'foreign', 'brand', 'person', 'literal', 'unknown', 'area');
const UNITS = classes('head', 'body', 'party', 'numbered');
const TOPICS = classes('field', 'action');
const ADJECTIVES = classes('modifier', 'ordinal', 'counter', 'and');

/** What the rules need to know of the pieces so far. Brackets leave `last` as it is. */
export interface Context {
  last: Piece | undefined;
  /** A noun has come that makes the next head possessed: شىنجاڭ ئۇنىۋېرسىتېتى, but شەھەرلىك ھۆكۈمەت. */
  governed: boolean;
  /** An organisation has come, and owns the heads after it even across a level. */
  owned: boolean;
  /** An organisation or a local level has come, so what follows is no ministry. */
  subordinate: boolean;
}

export const START: Context = { last: undefined, governed: false, owned: false, subordinate: false };

export function advance(context: Context, piece: Piece): Context {
  if (piece.class === 'open' || piece.class === 'close') return context;
  const owned = context.owned || UNITS.has(piece.class);
  const attributive = piece.class === 'attached' || (piece.form === 'attributive' && !owned);
  return {
    last: piece,
    governed: !attributive && (context.governed || !ADJECTIVES.has(piece.class)),
    owned,
    subordinate: context.subordinate || owned || isLevel(piece.class) || piece.class === 'area',
  };
}

/** Names run place, level, brand, field, head, and then the same again for each unit below. */
function orderCost(last: Piece | undefined, piece: Piece): number {
  const before = last?.class ?? 'start';
  if (isLevel(piece.class)) {
    if (before === 'place' || before === 'county')
      return piece.class === 'locality' && piece.zh.length === 1 ? 1 : -1.5;
    if (before === 'sound' || before === 'foreign') return piece.class === 'level' ? 0.5 : -0.5;
    if (/自治|民族乡/.test(piece.zh) || last?.zh.endsWith('族')) return 0;
    if (before === 'ordinal' || before === 'person' || before === 'brand') return 2;
    if (piece.class === 'locality') return piece.zh.length > 1 ? 3 : 7;
    return before === 'start' ? 1 : UNITS.has(before) ? 3 : 7;
  }
  switch (piece.class) {
    case 'party':
      return before === 'level' || before === 'township' || before === 'area' ? 0 : FORBIDDEN;
    case 'numbered':
      if (before !== 'ordinal') return FORBIDDEN;
      return !last!.zh.startsWith('第') ? 0 : piece.zh === '团' ? 4 : FORBIDDEN;
    case 'counter':
      return before === 'ordinal' ? 0 : FORBIDDEN;
    case 'and':
      return TOPICS.has(before) || before === 'modifier' ? 0 : before === 'start' ? FORBIDDEN : 5;
    case 'body':
      return before === 'start' ? 0 : 1;
  }
  // A village keeps its own 村 before its committee: 兰干村村民委员会.
  if (NAMES.has(before) && /^村(?:民|委员)/.test(piece.zh)) return 5;
  if (before === 'and') return TOPICS.has(piece.class) || piece.class === 'modifier' || piece.class === 'head' ? 0 : 5;
  if (NAMES.has(piece.class)) {
    if (TOPICS.has(before) || before === 'modifier' || before === 'ordinal') return 2.5;
    if (before === 'head') return last!.zh.length === 1 ? 5 : 1;
    return before === 'sound' ? 1 : 0;
  }
  if (before === 'head') return last!.zh.length === 1 ? 2.5 : 1;
  return piece.class === 'action' ? (before === 'field' ? 0.05 : 0.2) : 0;
}

/** A level is attributive (ناھىيەلىك) before its own offices, and possessed (ناھىيەسى) before a name. */
function levelCost(level: Piece, next: Piece | undefined): number {
  const office = next !== undefined && !NAMES.has(next.class) && !isLevel(next.class) && next.class !== 'stationed';
  const governing = next?.class === 'party' || /政府|党委|人大|纪委|^委员会|代表大会/.test(next?.zh ?? '');
  const attributive = level.class === 'township' ? governing : level.class !== 'locality' && office;
  return attributive === (level.form === 'attributive') ? 0 : 1.5;
}

function suffixCost({ last, governed }: Context, piece: Piece): number {
  if (piece.form === 'fixed' || piece.form === 'attributive') return 0;
  const wanted = TOPICS.has(piece.class) ? last !== undefined && TOPICS.has(last.class) : governed;
  return wanted === (piece.form === 'possessed') ? 0 : piece.class === 'field' ? 0.8 : 2;
}

const VERBS = /^(管理|监督|监管|保护|检查|推广|治理|整治|登记|检验|监测|培训|规划)/;

/** A definite object, which a possessive makes it, is in the accusative before its verb. */
function objectCost(last: Piece, next: Piece | undefined): number {
  const verb = next !== undefined && (next.class === 'action' || VERBS.test(next.zh));
  if (!verb) return last.object ? 4 : 0;
  const definite = last.class === 'field' && (last.form === 'possessed' || / \S+(لىرى|سى)(نى)?$/.test(last.ug));
  return definite === last.object ? 0 : 1;
}

/** What the form of the last piece costs, now that its successor (or the end) is known. */
function agreementCost(last: Piece | undefined, next: Piece | undefined): number {
  if (!last) return 0;
  return objectCost(last, next) + (isLevel(last.class) || last.class === 'area' ? levelCost(last, next) : 0);
}

/** A whole name holds its own place (中国 + 中国南车), and a company's short name takes no trade after its Uyghur head. */
function repetitionCost(last: Piece | undefined, piece: Piece): number {
  if (piece.class === 'body') return last && piece.zh.startsWith(last.zh) ? 9 : 0;
  const company = last?.class === 'body' && last.ug.endsWith('شىركىتى') && !last.zh.endsWith('公司');
  return company && TOPICS.has(piece.class) ? 9 : 0;
}

/** Once the name has named the Party, its 委 is just a committee: 中共喀什市委. */
function committeeCost({ owned }: Context, piece: Piece): number {
  if (piece.class !== 'party' && piece.zh !== '地委') return 0;
  return owned === piece.ug.includes('پارت') ? 3 : 0;
}

/** The cost of `piece` after `context`, beyond its own. */
export function stepCost(context: Context, piece: Piece): number {
  if (piece.class === 'open' || piece.class === 'close') return 0;
  const ministry = piece.class === 'head' && piece.ug.includes('مىنىستىرلىق') ? (context.subordinate ? 3 : -2) : 0;
  const bareMinistry = ministry < 0 && piece.zh.length === 1 ? 2 : 0;
  return (
    orderCost(context.last, piece) +
    suffixCost(context, piece) +
    agreementCost(context.last, piece) +
    senseCost(context.last, piece) +
    repetitionCost(context.last, piece) +
    committeeCost(context, piece) +
    ministry +
    bareMinistry
  );
}

/** The cost of ending a name after `context`. */
export function endCost({ last, governed }: Context): number {
  if (!last) return 0;
  const dangling = ['and', 'ordinal', 'attached', 'stationed'].includes(last.class) ? 8 : 0;
  const complete = UNITS.has(last.class) ? 0 : isLevel(last.class) || last.class === 'area' ? 1 : 3;
  // A name that ends in its trade has that as its head: يۇڭئەن سۇغۇرتىسى.
  const unpossessed = last.class === 'field' && last.form !== 'possessed' && governed ? 2.5 : 0;
  return dangling + complete + unpossessed + agreementCost(last, undefined);
}
