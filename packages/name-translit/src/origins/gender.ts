import table from '../../data/gender-rules.tsv';
import { lazy, rowsOf } from '../tables.js';

const rules = lazy(() => rowsOf(table).sort(([a], [b]) => b!.length - a!.length));

/** The chance that a name which no rule fits is a woman's: most that end in a bare consonant are men's. */
const UNMARKED = 0.25;

/**
 * The chance that a Uyghur given name is a woman's, by the rule bank (Murat et al., section 6.3). The longest
 * element at the start and the longest at the end each multiply the odds.
 */
export function femaleShare(name: string): number {
  const matches = [
    rules().find(([element, place]) => place === 'start' && name.startsWith(element!)),
    rules().find(([element, place]) => place === 'end' && name.endsWith(element!)),
  ];
  let odds = 1;
  for (const [, , gender, sureness] of matches.filter((rule) => rule !== undefined)) {
    odds *= (Number(sureness) / (1 - Number(sureness))) ** (gender === 'female' ? 1 : -1);
  }
  return matches.some(Boolean) ? odds / (1 + odds) : UNMARKED;
}
