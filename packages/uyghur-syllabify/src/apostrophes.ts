import fragments from '../data/apostrophes.tsv';

let corrections: { pattern: RegExp; proper: Map<string, string> } | undefined;

/**
 * Corrects a word that came from Latin or Cyrillic typed without apostrophes: `senet` reads as سەنەت, but the word
 * is سەنئەت. The table lists fragments that no word of the spelling list contains; `^` and `$` mark a word's ends.
 */
export function restoreApostrophes(arabic: string): string {
  if (!corrections) {
    const rows = fragments.trim().split('\n');
    const proper = new Map(rows.map((row) => row.split('\t') as [string, string]));
    corrections = { proper, pattern: new RegExp(Array.from(proper.keys(), RegExp.escape).join('|'), 'g') };
  }
  const { pattern, proper } = corrections;
  return `^${arabic}$`.replace(pattern, (typed) => proper.get(typed)!).slice(1, -1);
}
