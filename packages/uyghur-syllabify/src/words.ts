import { MARK, SCRIPTS, type Script, SILENT } from './alphabet';
import { ARABIC, leadOf, letterOf, type Reading, scriptOf } from './characters';
import { read } from './read';

/** A stretch of text: one word, or (with no `script`) everything between two words. */
export interface Run {
  start: number;
  end: number;
  script: Script | undefined;
}

/** Cuts readings wherever the script changes. Marks stay with what precedes them. */
export function* runs(readings: readonly Reading[]): Generator<Run> {
  for (let start = 0, end = 1; start < readings.length; start = end++) {
    const script = scriptOf(readings[start]!);
    while (end < readings.length && (readings[end] === MARK || scriptOf(readings[end]!) === script)) end++;
    yield { start, end, script: SCRIPTS[script / ARABIC - 1] };
  }
}

/** The letters that readings spell, in order. */
export function lettersOf(readings: readonly Reading[]): number[] {
  const letters: number[] = [];
  for (const reading of readings) {
    if (leadOf(reading)) letters.push(leadOf(reading));
    if (reading && letterOf(reading) < SILENT) letters.push(letterOf(reading));
  }
  return letters;
}

/** Applies `change` to the text around web and e-mail addresses, which stay as they are. */
export function outsideAddresses(text: string, change: (part: string) => string): string {
  return text
    .split(/((?:https?:\/\/|www\.)[!-~]+|(?<![\w.+-])[\w.+-]+@[\w.-]+\w)/i)
    .map((part, i) => (i % 2 ? part : change(part)))
    .join('');
}

/** Splits a phrase around its last word or number; `after` is closing punctuation and space. */
export function lastWord(phrase: string): { before: string; word: string; after: string } {
  const readings = read(phrase);
  const isDigit = (i: number): boolean => /\d/.test(phrase[i] ?? '');
  let end = phrase.length;
  while (end > 0 && /[\p{P}\p{Cf}\s]/u.test(phrase[end - 1]!)) end--;
  let start = end;
  while (readings[start - 1] === MARK) start--;
  const script = scriptOf(readings[start - 1] ?? 0);
  if (script) while (start > 0 && (readings[start - 1] === MARK || scriptOf(readings[start - 1]!) === script)) start--;
  else if (isDigit(end - 1)) while (isDigit(start - 1)) start--;
  else start = Math.max(0, phrase.lastIndexOf(' ', end - 1) + 1);
  start = Math.min(start, end);
  return { before: phrase.slice(0, start), word: phrase.slice(start, end), after: phrase.slice(end) };
}

/** Gives lower-case `text` the capitals of `model`: none, the first letter, or all. */
export function inCaseOf(model: string, text: string): string {
  if (model === model.toLowerCase()) return text;
  if (model.length > 1 && model === model.toUpperCase()) return text.toUpperCase();
  return model[0] === model[0]!.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
