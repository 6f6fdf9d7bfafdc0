import { SCRIPTS, type Script } from './alphabet';
import { ARABIC, characterTable, scriptOf } from './characters';

/**
 * The script that most of the text's letters are in, or `undefined` when it has none of the three.
 * It tells scripts apart, not languages: English is `'latin'`.
 */
export function detectScript(text: string): Script | undefined {
  const table = characterTable();
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < text.length; i++) counts[scriptOf(table[text.charCodeAt(i)]!) / ARABIC]!++;
  counts[0] = 0;
  return SCRIPTS[counts.indexOf(Math.max(...counts)) - 1];
}
