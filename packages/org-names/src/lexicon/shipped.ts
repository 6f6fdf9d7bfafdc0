import { allRows } from './tables.built';
import { type Term, TermTable } from './terms';

let shipped: TermTable | undefined;

export function shippedTable(): TermTable {
  shipped ??= new TermTable(allRows());
  return shipped;
}

/** Every row of the shipped lexicon and gazetteer. */
export function terms(): Term[] {
  return shippedTable().rows();
}
