// What a piece costs after those before it: the rules for order and agreement.
import type { PartClass } from '../types';
import type { Kind } from './kinds';
import type { Piece } from './piece';
import { isWrongSense } from './senses';

const FORBIDDEN = 25;
const WRONG_SENSE_COST = 3;

const isLevel = (partClass: PartClass | 'start'): boolean =>
  partClass === 'level' || partClass === 'township' || partClass === 'locality';

const classes = (...list: (PartClass | 'start')[]): ReadonlySet<string> => new Set(list);
const NAMES = classes('place', 'county', 'sound', 'foreign', 'brand', 'person', 'literal', 'unknown', 'area');
const UNITS = classes('head', 'body', 'party', 'numbered');
const TOPICS = classes('field', 'action');
const ADJECTIVES = classes('modifier', 'ordinal', 'counter', 'and');
const SUBJECTS = classes('field', 'action', 'modifier', 'and');
const DANGLING = classes('and', 'ordinal', 'attached', 'stationed');

/** What the rules need to know of the pieces so far. Brackets leave `last` as it is. */
export interface Context {
  last: Kind | undefined;
  /** A noun has come that makes the next head possessed: شىنجاڭ ئۇنىۋېرسىتېتى, but شەھەرلىك ھۆكۈمەت. */
  governed: boolean;
  /** An organisation has come, and owns the heads after it even across a level. */
  owned: boolean;
  /** An organisation or a local level has come, so what follows is no ministry. */
  subordinate: boolean;
  /** The name is so far a country and its subjects, so a 部 is a ministry. */
  national: boolean;
}

export const START: Context = { last: undefined, governed: false, owned: false, subordinate: false, national: false };

export function advance(context: Context, kind: Kind): Context {
  if (kind.class === 'open' || kind.class === 'close') return context;
  const owned = context.owned || UNITS.has(kind.class);
  const attributive = kind.class === 'attached' || (kind.form === 'attributive' && !owned);
  return {
    last: kind,
    governed: !attributive && (context.governed || !ADJECTIVES.has(kind.class)),
    owned,
    subordinate: context.subordinate || owned || isLevel(kind.class) || kind.class === 'area',
    national: context.national ? kind.country || SUBJECTS.has(kind.class) : kind.country && !context.last,
  };
}

/** Names run place, level, brand, field, head, and then the same again for each unit below. */
function orderCost(last: Kind | undefined, kind: Kind): number {
  const before = last?.class ?? 'start';
  if (isLevel(kind.class)) {
    if (before === 'place' || before === 'county') return kind.class === 'locality' && kind.short ? 1 : -1.5;
    if (before === 'sound' || before === 'foreign') return kind.class === 'level' ? 0.5 : -0.5;
    if (kind.autonomous || last?.people) return 0;
    if (before === 'ordinal' && kind.class === 'locality') return 0;
    if (before === 'ordinal' || before === 'person' || before === 'brand') return 2;
    if (kind.class === 'locality') return kind.short ? 7 : 3;
    return before === 'start' ? 1 : UNITS.has(before) ? 3 : 7;
  }
  switch (kind.class) {
    case 'party':
      return before === 'level' || before === 'township' || before === 'area' ? 0 : FORBIDDEN;
    case 'numbered':
      if (before !== 'ordinal') return FORBIDDEN;
      return !last!.prefixed ? 0 : kind.regiment ? 4 : FORBIDDEN;
    case 'counter':
      return before === 'ordinal' ? 0 : FORBIDDEN;
    case 'and':
      return TOPICS.has(before) || before === 'modifier' ? 0 : before === 'start' ? FORBIDDEN : 5;
    case 'body':
      return before === 'start' ? 0 : 1;
  }
  // A village keeps its own 村 before its committee: 兰干村村民委员会.
  if (NAMES.has(before) && kind.village) return 5;
  if (before === 'and') return TOPICS.has(kind.class) || kind.class === 'modifier' || kind.class === 'head' ? 0 : 5;
  if (NAMES.has(kind.class)) {
    if (TOPICS.has(before) || before === 'modifier' || before === 'ordinal') return 2.5;
    if (before === 'head') return last!.short ? 5 : 1;
    return before === 'sound' ? 1 : 0;
  }
  if (before === 'head') return last!.short ? 2.5 : 1;
  return kind.class === 'action' ? (before === 'field' ? 0.05 : 0.2) : 0;
}

/** A level is attributive (ناھىيەلىك) before its own offices, and possessed (ناھىيەسى) before a name. */
function levelCost(level: Kind, next: Kind | undefined): number {
  const office = next !== undefined && !NAMES.has(next.class) && !isLevel(next.class) && next.class !== 'stationed';
  const attributive = level.class === 'township' ? next?.governing === true : level.class !== 'locality' && office;
  return attributive === (level.form === 'attributive') ? 0 : 1.5;
}

function suffixCost({ last, governed }: Context, kind: Kind): number {
  if (kind.form === 'fixed' || kind.form === 'attributive') return 0;
  const belongs = last !== undefined && (TOPICS.has(last.class) || (kind.ofPlace && NAMES.has(last.class)));
  const wanted = TOPICS.has(kind.class) ? belongs : governed;
  return wanted === (kind.form === 'possessed') ? 0 : kind.class === 'field' ? 0.8 : 2;
}

/** A definite object is in the accusative before its verb. */
function objectCost(last: Kind, next: Kind | undefined): number {
  if (!next?.verb) return last.object ? 4 : 0;
  return last.definite === last.object ? 0 : 1;
}

/** What the form of the last piece costs, now that its successor (or the end) is known. */
function agreementCost(last: Kind, next: Kind | undefined): number {
  return objectCost(last, next) + (isLevel(last.class) || last.class === 'area' ? levelCost(last, next) : 0);
}

function pairCost(last: Kind, kind: Kind): number {
  const trailingTrade = last.company && TOPICS.has(kind.class) ? 9 : 0;
  return agreementCost(last, kind) + (isWrongSense(last, kind) ? WRONG_SENSE_COST : 0) + trailingTrade;
}

/** Once the name has named the Party, its 委 is just a committee: 中共喀什市委. */
function committeeCost({ last, owned }: Context, { committee, short }: Kind): number {
  // An autonomous region has a 党委, unless the Party was named.
  if (last?.autonomous && short && committee === 'party') return 5;
  return committee === (owned ? 'party' : 'plain') ? 3 : 0;
}

function ministryCost({ last, subordinate, national }: Context, { ministry, short }: Kind): number {
  if (!ministry) return 0;
  if (national && short) return last!.departmental ? -9 : -3;
  return subordinate ? 3 : short ? 0 : -2;
}

/** The cost of a piece of this kind after `context`, beyond its own. */
export function stepCost(context: Context, kind: Kind): number {
  if (kind.class === 'open' || kind.class === 'close') return 0;
  return (
    orderCost(context.last, kind) +
    suffixCost(context, kind) +
    (context.last ? pairCost(context.last, kind) : 0) +
    committeeCost(context, kind) +
    ministryCost(context, kind)
  );
}

/** A whole name holds its own place: not 中国 + 中国南车. No kind can tell this. */
export const repetitionCost = (last: Piece | undefined, piece: Piece): number =>
  piece.class === 'body' && last?.zh && piece.zh.startsWith(last.zh) ? 9 : 0;

/** The cost of ending a name after `context`. */
export function endCost({ last, governed }: Context): number {
  if (!last) return 0;
  const complete = UNITS.has(last.class) ? 0 : isLevel(last.class) || last.class === 'area' ? 1 : 3;
  // A name that ends in its trade has that as its head: يۇڭئەن سۇغۇرتىسى.
  const unpossessed = last.class === 'field' && last.form !== 'possessed' && governed ? 2.5 : 0;
  return (DANGLING.has(last.class) ? 8 : 0) + complete + unpossessed + agreementCost(last, undefined);
}
