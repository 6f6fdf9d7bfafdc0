import type { Link, Reading } from './chart';
import { isUnit, Role } from './roles';
import { list } from './tables';

/** First words that do the work of a place. */
const SCOPE = /^(国家|全国|中央|国际|世界|联邦|国立|皇家|首都|中华|兵团|[东西][南北]|[东西南北]方)/;

/** Whether words that have the shape of a name single out one organisation: 日本大学 does, and 日本公司 does not. */
export function isSpecific(name: readonly Link[]): boolean {
  const readings = name.map(({ reading }) => reading);
  const count = (role: Role): number => readings.filter((reading) => reading.role === role).length;
  const [last, before] = [readings.at(-1)!, readings.at(-2)];
  if (count(Role.open) !== count(Role.close)) return false;
  if (last.role === Role.proper) return name.length === 1;
  if (!isUnit(last.role)) return count(Role.proper) + count(Role.place) > 0;
  // A country's or a leader's government has no name of its own, and a county's has.
  if (last.term === '政府') return before?.role === Role.level && count(Role.place) + count(Role.proper) > 0;
  if (before?.role === Role.proper && before.term === '' && list('weak').has(last.term)) return false;
  if (count(Role.body) + count(Role.proper) > 0) return true;
  const scoped = name.length > 1 && SCOPE.test(readings[0]!.term);
  const located = count(Role.place) + count(Role.level) + Number(scoped);
  return (scoped || count(Role.place) > 0) && (located < name.length - 1 || !list('common').has(last.term));
}

/** A name that ends inside brackets is the name before them, if there is one: 北京大学（原京师大学堂）. */
function withoutOpenBracket<R extends Reading>(name: Link<R>[]): Link<R>[] {
  const at = name.findLastIndex(({ reading }) => reading.role === Role.open || reading.role === Role.close);
  if (name[at]?.reading.role !== Role.open) return name;
  return (name[at - 1]?.reading.endCost ?? Infinity) < Infinity ? name.slice(0, at) : name.slice(at + 1);
}

/** A name has each head once, so 新疆大学喀什大学 is a list that has lost its separators. */
function splitAtRepeats<R extends Reading>(links: Link<R>[]): Link<R>[][] {
  const names: Link<R>[][] = [];
  const last = new Map<string, number>();
  let start = 0;
  for (const [at, { reading }] of links.entries()) {
    if (!isUnit(reading.role) || reading.endCost === Infinity) continue;
    const head = reading.term.endsWith('大学') ? '大学' : reading.term;
    const earlier = last.get(head) ?? -1;
    last.set(head, at);
    if (earlier < start) continue;
    names.push(links.slice(start, earlier + 1));
    start = earlier + 1;
  }
  return [...names, links.slice(start)];
}

/** Corrects what a chain of roles cannot see, since it knows only the last word. */
export const mended = <R extends Reading>(names: Link<R>[][]): Link<R>[][] =>
  names.map(withoutOpenBracket).flatMap(splitAtRepeats);
