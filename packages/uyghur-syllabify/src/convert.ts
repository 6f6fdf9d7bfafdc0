import { FOREIGN, SCRIPTS, type Script } from './alphabet';
import { restoreApostrophes } from './apostrophes';
import type { Reading } from './characters';
import { detectScript } from './detect';
import { normalize } from './normalize';
import { checkChoice } from './options';
import { read } from './read';
import { inCaseOf, lettersOf, outsideAddresses, runs } from './words';
import { write } from './write';

export interface ConvertOptions {
  /** The script to write. */
  to: Script;
  /** The script to read; words in any other are left alone. @defaultValue detected from the text */
  from?: Script | undefined;
}

const ARABIC_PUNCTUATION = '،؛؟';
const LATIN_PUNCTUATION = ',;?';

/**
 * Rewrites Uyghur text in another script. Other writing, numbers, web addresses and words with letters that
 * Uyghur lacks are left as they are.
 *
 * @example convert('شىنجاڭ', { to: 'latin' }) // 'shinjang'
 */
export function convert(text: string, { to, from = likelySource(text, to) }: ConvertOptions): string {
  for (const script of [to, from]) checkChoice('script', String(script), SCRIPTS);
  const clean = from === 'arabic' ? normalize(text) : text;
  if (from === to) return clean;
  return outsideAddresses(clean, (part) => {
    const readings = read(part);
    const pieces: string[] = [];
    for (const { start, end, script } of runs(readings)) {
      const piece = part.slice(start, end);
      if (script === from) pieces.push(convertWord(piece, readings.slice(start, end), from, to));
      else pieces.push(script ? piece : convertPunctuation(piece, from, to));
    }
    return pieces.join('');
  });
}

/** Latin words beside Arabic or Cyrillic ones are usually foreign, so they do not hide the Uyghur, however many. */
function likelySource(text: string, to: Script): Script {
  const other = to === 'arabic' ? undefined : detectScript(text.replace(/\p{Script=Latin}+/gu, ''));
  return (other === to ? undefined : other) ?? detectScript(text) ?? to;
}

function convertWord(word: string, readings: readonly Reading[], from: Script, to: Script): string {
  const letters = lettersOf(readings);
  if (letters.includes(FOREIGN)) return word;
  if (from === 'arabic') return write(letters, to) || word;
  const arabic = restoreApostrophes(write(letters, 'arabic'));
  return (to === 'arabic' ? arabic : inCaseOf(word, write(lettersOf(read(arabic)), to))) || word;
}

function convertPunctuation(text: string, from: Script, to: Script): string {
  if (from === 'arabic') return text.replace(/[،؛؟]/g, (mark) => LATIN_PUNCTUATION[ARABIC_PUNCTUATION.indexOf(mark)]!);
  if (to !== 'arabic') return text;
  // A comma between digits is part of the number.
  return text.replace(/[;?]|(?<!\d),|,(?!\d)/g, (mark) => ARABIC_PUNCTUATION[LATIN_PUNCTUATION.indexOf(mark)]!);
}
