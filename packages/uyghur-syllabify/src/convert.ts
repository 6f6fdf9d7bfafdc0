import { FOREIGN, SCRIPTS, type Script, SILENT } from './alphabet';
import { ARABIC, leadOf, letterOf, type Reading, scriptOf } from './characters';
import { countLetters } from './detect';
import { normalize } from './normalize';
import { read } from './read';
import { write } from './write';

export interface ConvertOptions {
  /** The script to write. */
  to: Script;
  /** The script to read; words in any other are left alone. @defaultValue the script of most of the letters */
  from?: Script | undefined;
}

const ARABIC_PUNCTUATION = '،؛؟';
const LATIN_PUNCTUATION = ',;?';

/**
 * Rewrites Uyghur text in another script.
 *
 * @example convert('شىنجاڭ', { to: 'latin' }) // 'shinjang'
 */
export function convert(text: string, { to, from }: ConvertOptions): string {
  const source = from ?? likelySource(text);
  for (const script of [to, source ?? to]) {
    if (!SCRIPTS.includes(script)) throw new RangeError(`Unknown script "${script}": use ${SCRIPTS.join(', ')}.`);
  }
  if (source === undefined) return text;
  const clean = source === 'arabic' ? normalize(text) : text;
  if (source === to) return clean;

  const readings = read(clean);
  const wanted = (SCRIPTS.indexOf(source) + 1) * ARABIC;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < clean.length; start = end) {
    const isWord = scriptOf(readings[start]!) === wanted;
    while (end < clean.length && (scriptOf(readings[end]!) === wanted) === isWord) end++;
    const piece = clean.slice(start, end);
    pieces.push(isWord ? convertWord(piece, readings.slice(start, end), to) : convertPunctuation(piece, source, to));
  }
  return pieces.join('');
}

function likelySource(text: string): Script | undefined {
  const counts = countLetters(text);
  return counts.some(Boolean) ? SCRIPTS[counts.indexOf(Math.max(...counts))] : undefined;
}

function convertWord(word: string, readings: readonly Reading[], to: Script): string {
  const letters: number[] = [];
  for (const reading of readings) {
    if (letterOf(reading) === FOREIGN) return word;
    if (leadOf(reading)) letters.push(leadOf(reading));
    if (letterOf(reading) < SILENT) letters.push(letterOf(reading));
  }
  const written = write(letters, to).join('');
  if (word === word.toLowerCase()) return written;
  return word.length > 1 && word === word.toUpperCase()
    ? written.toUpperCase()
    : written.charAt(0).toUpperCase() + written.slice(1);
}

function convertPunctuation(text: string, from: Script, to: Script): string {
  if (from === 'arabic') return text.replace(/[،؛؟]/g, (mark) => LATIN_PUNCTUATION[ARABIC_PUNCTUATION.indexOf(mark)]!);
  if (to === 'arabic') return text.replace(/[,;?]/g, (mark) => ARABIC_PUNCTUATION[LATIN_PUNCTUATION.indexOf(mark)]!);
  return text;
}
