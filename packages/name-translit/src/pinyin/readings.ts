import polyphoneTable from '../../tables/polyphones.tsv';
import syllableTable from '../../tables/syllables.tsv';
import { append, lazy, mapOf } from '../tables.js';
import { simplify } from './simplify.js';

/** A character with its readings, or a word with the reading of each of its characters. */
const polyphones = lazy(() => mapOf(polyphoneTable));
const charactersBySyllable = lazy(() => mapOf(syllableTable));
/** Those words by their first code point, the longest first. */
const wordsByFirst = lazy(() => {
  const words = new Map<number, string[]>();
  for (const word of [...polyphones().keys()].filter((key) => key.length > 1).sort((a, b) => b.length - a.length)) {
    if ([...word].length > 1) append(words, word.codePointAt(0)!, word);
  }
  return words;
});
const found = new Map<string, string>();
const usual = new Map<number, string>();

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

function usualReading(code: number): string {
  let reading = usual.get(code);
  if (reading) return reading;
  const character = String.fromCodePoint(code);
  [reading] = readingsOf(character);
  if (reading) usual.set(code, reading);
  return reading ?? character;
}

/** Whether a syllable is the usual reading of one of the characters that `hanziOf` gives for it. */
export function isUsualReading(character: string, syllable: string): boolean {
  return (polyphones().get(character)?.split(' ')[0] ?? syllable) === syllable;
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
  const text = simplify(hanzi);
  const syllables: string[] = [];
  for (let at = 0; at < text.length;) {
    const code = text.codePointAt(at)!;
    const word = wordsByFirst()
      .get(code)
      ?.find((each) => text.startsWith(each, at));
    if (word) syllables.push(...polyphones().get(word)!.split(' '));
    else syllables.push(usualReading(code));
    at += word?.length ?? (code > 0xffff ? 2 : 1);
  }
  return syllables;
}
