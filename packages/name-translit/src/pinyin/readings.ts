import polyphoneTable from '../../tables/polyphones.tsv';
import syllableTable from '../../tables/syllables.tsv';
import { lazy, mapOf } from '../tables.js';
import { simplify } from './simplify.js';

/** The longest word that has a reading of its own. */
const LONGEST_WORD = 4;

/** A character with its readings, or a word with the reading of each of its characters. */
const polyphones = lazy(() => mapOf(polyphoneTable));
const charactersBySyllable = lazy(() => mapOf(syllableTable));
const found = new Map<string, string>();

/** Searching the table for the few characters in use is cheaper than indexing all forty thousand. */
function onlyReading(character: string): string | undefined {
  if (!found.has(character)) {
    const at = syllableTable.indexOf(character);
    if (at < 0) return undefined;
    const start = syllableTable.lastIndexOf('\n', at) + 1;
    found.set(character, syllableTable.slice(start, syllableTable.indexOf('\t', start)));
  }
  return found.get(character);
}

/** A character's readings in toneless pinyin (`v` for ü), the one usual in names first; none if it is unknown. */
export function readingsOf(character: string): string[] {
  if (!/^[\u3400-\uD7FF\uF900-\uFAFF\u{20000}-\u{3FFFF}]$/u.test(character)) return [];
  const unified = character.normalize();
  return (polyphones().get(unified) ?? onlyReading(unified))?.split(' ') ?? [];
}

/** The characters that can be read as a syllable, commonest in names first. */
export function hanziOf(syllable: string): string[] {
  return [...(charactersBySyllable().get(syllable) ?? '')];
}

/** Every pinyin syllable, commonest in names first. */
export function pinyinSyllables(): string[] {
  return [...charactersBySyllable().keys()];
}

/**
 * One syllable for each character of the simplified text, with a word's own reading where it has one (重庆, 六安).
 * A character without a reading stands for itself.
 */
export function pinyinOf(hanzi: string): string[] {
  const characters = [...simplify(hanzi)];
  const syllables: string[] = [];
  while (syllables.length < characters.length) {
    const at = syllables.length;
    let word: string | undefined;
    for (let end = Math.min(at + LONGEST_WORD, characters.length); end > at + 1 && !word; end--) {
      word = polyphones().get(characters.slice(at, end).join(''));
    }
    syllables.push(...(word?.split(' ') ?? [readingsOf(characters[at]!)[0] ?? characters[at]!]));
  }
  return syllables;
}
