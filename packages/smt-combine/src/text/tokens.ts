import { normalize } from '@ug/uyghur-syllabify';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
const PLACEHOLDER = String.raw`%(?:\d\$|\(\w{1,40}\))?[-+#']?\d{0,2}(?:\.\d)?l{0,2}[a-zA-Z@](?![a-zA-Z])|[%$]\w{1,40}|\$?\{\w{0,40}\}`;
const LATIN = String.raw`[\p{sc=Latin}\d_][\p{sc=Latin}\p{M}\d_]{0,99}`;
const LATIN_WORD = String.raw`${LATIN}(?:(?:[-.'@]|(?<=\d)[,:](?=\d))${LATIN}){0,9}`;
const OTHER_WORD = String.raw`(?:(?!${UNSPACED}|\p{sc=Latin})[\p{L}\p{M}]){1,99}`;
const TOKEN = new RegExp(String.raw`${PLACEHOLDER}|${LATIN_WORD}|${OTHER_WORD}|\.\.\.|\S\p{M}{0,9}`, 'gu');
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');

export const isUyghur = (language: string): boolean => /^ug(-|$)/i.test(language);
/** Whether a token is a character of a script that is written without spaces. */
export const isUnspaced = (token: string): boolean => STARTS_UNSPACED.test(token);

export function standardize(text: string, language: string): string {
  return isUyghur(language) ? normalize(text) : text;
}

/** Words, numbers, placeholders such as `%1$s`, punctuation marks, and single characters of unspaced scripts. */
export function splitText(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function splitAtSpaces(text: string): string[] {
  return text.match(/[^ \t\r\n]+/g) ?? [];
}
