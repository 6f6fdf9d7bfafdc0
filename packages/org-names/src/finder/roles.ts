import steps from '../../data/finder/steps.tsv';
import { rowsOf } from '../rows';
import type { PartClass } from '../types';

/** What a word does in a name: the grammar's classes, merged. `outside` is for the words of the sentence around it. */
export enum Role {
  outside,
  place,
  level,
  proper,
  topic,
  modifier,
  ordinal,
  counter,
  and,
  attached,
  stationed,
  open,
  close,
  dot,
  head,
  party,
  numbered,
  body,
}

export const ROLE_COUNT = Role.body + 1;

export function roleOf(partClass: PartClass | 'start'): Role {
  switch (partClass) {
    case 'start':
      return Role.outside;
    case 'county':
    case 'area':
      return Role.place;
    case 'township':
    case 'locality':
      return Role.level;
    case 'brand':
    case 'person':
    case 'sound':
    case 'foreign':
    case 'literal':
    case 'unknown':
      return Role.proper;
    case 'field':
    case 'action':
    case 'against':
      return Role.topic;
    default:
      return Role[partClass];
  }
}

/** Whether a word in this role completes an organisation, which a unit of it may follow. */
export const isUnit = (role: Role): boolean => role >= Role.head;

/** A step that real names take less often than this is an error in their analysis. */
const LEAST_COUNT = 3;

/** Steps that the counts lack: the real names have lost their quotation marks and dots, and 驻 is counted with its place. */
const UNCOUNTED: readonly (readonly [before: Role, role: Role, cost: number])[] = [
  [Role.outside, Role.open, 2],
  [Role.proper, Role.dot, 2],
  [Role.dot, Role.proper, 0],
  [Role.dot, Role.place, 2],
  [Role.stationed, Role.place, 0],
  [Role.stationed, Role.proper, 2],
];

let costs: number[][] | undefined;

/** Minus the log probability of each role, by role and then by the role before it. `outside` starts a name. */
export function stepCosts(): readonly (readonly number[])[] {
  if (costs) return costs;
  const counts = Array.from({ length: ROLE_COUNT }, () => new Array<number>(ROLE_COUNT).fill(0));
  const totals = new Array<number>(ROLE_COUNT).fill(0);
  for (const row of rowsOf(steps)) {
    const [before, role] = [roleOf(row[0] as PartClass), roleOf(row[1] as PartClass)];
    counts[role]![before]! += Number(row[2]);
    totals[before]! += Number(row[2]);
  }
  costs = counts.map((row) =>
    row.map((count, before) => (count < LEAST_COUNT ? Infinity : Math.log(totals[before]! / count))),
  );
  for (const [before, role, cost] of UNCOUNTED) costs[role]![before] = cost;
  return costs;
}
