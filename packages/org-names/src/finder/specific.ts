import type { Link } from './chart';
import { isUnit, Role } from './roles';
import { list } from './tables';

/** First words that do the work of a place. */
const SCOPE = /^(国家|全国|中央|国际|世界|联邦|国立|皇家|首都|中华|[东西][南北]|[东西南北]方)/;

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
