import { LITERAL } from './grammar/marks';
import { figuresOf, NUMERALS } from './grammar/numbers';

const LITERALS = new RegExp(LITERAL.source, 'gu');
const NUMBERS = new RegExp(`(第?)(${NUMERALS})|\\d+`, 'g');

/** Replaces each Latin word or number in a cleaned name, taking Latin words in a row as one. */
export function replaceLiterals(name: string, replace: (literal: string) => string): string {
  return name.replace(LITERALS, replace);
}

const sorted = (text: string, pattern: RegExp): string => (text.match(pattern) ?? []).sort().join(' ');

/**
 * Whether two cleaned names have the same Latin text, brackets and numbers. Chinese numerals without 第 may lack
 * figures in the Uyghur, since places and brands have them too (三亚).
 */
export function keepsLiterals(zh: string, ug: string): boolean {
  const ascii = zh.normalize('NFKC');
  if ([/\p{sc=Latin}+/gu, /[()]/g].some((pattern) => sorted(ascii, pattern) !== sorted(ug, pattern))) return false;
  const figures: string[] = ug.match(/\d+/g) ?? [];
  for (const [number, prefix, numerals] of zh.matchAll(NUMBERS)) {
    const at = figures.indexOf(numerals ? (figuresOf(numerals) ?? '') : number);
    if (at >= 0) figures.splice(at, 1);
    else if (prefix || !numerals) return false;
  }
  return figures.length === 0;
}
