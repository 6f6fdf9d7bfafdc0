import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { terms } from '@ug/org-names';

/** Primes, by which the names and the places are taken out of their order. */
const STRIDES = { names: 7919, places: 101 };
const LEADING_PLACE = /^(.{2,3}[省市县区])*/;

/** Distinct Chinese names. One in three is real, and the others are moved to a county. */
export function chineseNames(data: string, count: number): string[] {
  const lines = readFileSync(join(data, 'organisations/chinese-names.tsv'), 'utf8').trim().split('\n');
  const places = terms().flatMap((term) => (term.class === 'county' ? term.zh.slice(0, 1) : []));
  const names = new Set<string>();
  for (let i = 0; names.size < count; i++) {
    const name = lines[(i * STRIDES.names) % lines.length]!.split('\t')[0]!;
    const county = `${places[(i * STRIDES.places) % places.length]}县`;
    names.add(i % 3 === 0 ? name : name.replace(LEADING_PLACE, county));
  }
  return [...names];
}
