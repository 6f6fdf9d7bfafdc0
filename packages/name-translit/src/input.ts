import { convert, normalize } from '@ug/uyghur-syllabify';
import { simplify } from './pinyin/simplify.js';
import type { Language } from './types.js';

/** Thrown for text that is not a name in the expected language. */
export class NameError extends RangeError {
  override readonly name = 'NameError';

  constructor(
    readonly reason: 'empty' | 'script' | 'length',
    message: string,
  ) {
    super(message);
  }
}

const LONGEST: Readonly<Record<Language, number>> = { ug: 80, zh: 32 };
const DOTS = /\s*[·•・･‧∙⋅.．]+\s*/g;
const DASHES = /\s*[-‐‑–—－]+\s*/g;
const ARABIC_NAME = /^[ئابپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيە -]+$/;
const ONE_SCRIPT = /^([\p{sc=Latin}\p{M}'’ʼ‘ -]+|[\p{sc=Cyrillic}\p{M}'’ʼ‘ -]+)$/u;

/** Standard code points, and a single space or hyphen between words, in whichever script the text is. */
export function tidyUyghur(text: string): string {
  return normalize(text)
    .replace(/\p{Cf}/gu, '')
    .replace(DOTS, ' ')
    .replace(DASHES, '-')
    .replace(/\s+/g, ' ')
    .replace(/^[ -]+|[ -]+$/g, '');
}

function prepareUyghur(text: string): string {
  const tidy = tidyUyghur(text);
  return ONE_SCRIPT.test(tidy) ? convert(tidy, { to: 'arabic' }).replace(/['’ʼ‘]/g, '') : tidy;
}

function prepareChinese(text: string): string {
  return simplify(text)
    .replace(DOTS, '·')
    .replace(DASHES, '-')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^[·-]+|[·-]+$/g, '');
}

/**
 * A name as the models read it: Uyghur in Arabic script with spaces and hyphens, or simplified Chinese with `·` and
 * hyphens.
 * @throws NameError
 */
export function prepare(text: string, language: Language): string {
  if (typeof text !== 'string') throw new TypeError(`A name must be a string, not ${typeof text}.`);
  const tooLong = (): NameError =>
    new NameError(
      'length',
      `"${text.slice(0, 20)}…" is too long for a name: the limit is ${LONGEST[language]} letters.`,
    );
  if (text.length > 10 * LONGEST[language]) throw tooLong();
  const name = language === 'ug' ? prepareUyghur(text) : prepareChinese(text);
  if (name === '') throw new NameError('empty', 'The name is empty.');
  if (!(language === 'ug' ? ARABIC_NAME : /^[\p{sc=Han}·-]+$/u).test(name)) {
    const expected = language === 'ug' ? 'Uyghur letters of one script' : 'Chinese characters';
    throw new NameError('script', `"${text}" is not a name that can be transliterated: it must be all ${expected}.`);
  }
  if (name.length > LONGEST[language] && [...name].length > LONGEST[language]) throw tooLong();
  return name;
}
