import lists from '../../data/finder/lists.tsv';
import { rowsOf } from '../rows';

/** data/finder/lists.tsv explains them. */
type ListName = 'thing' | 'common' | 'weak' | 'trade' | 'suffix' | 'function' | 'quantifier' | 'stop';

const opened: Partial<Record<ListName, ReadonlySet<string>>> = {};

export function list(name: ListName): ReadonlySet<string> {
  opened[name] ??= new Set(rowsOf(lists).flatMap(([key, words]) => (key === name ? words!.split('|') : [])));
  return opened[name];
}
