import { cleanName, type Language, MAX_NAME_LENGTH, replaceLiterals } from '@ug/org-names';
import { convert } from '@ug/uyghur-syllabify';
import { InputError } from '../errors';
import type { PipelineOptions } from '../pipeline/options';

const NAMES: Readonly<Record<Language, string>> = { zh: 'Chinese', ug: 'Uyghur' };
const SCRIPTS: Readonly<Record<Language, RegExp>> = { zh: /\p{sc=Han}/u, ug: /(?=\p{L})\p{sc=Arabic}/u };
/** Arabic and Persian letters that Uyghur lacks, Japanese kana and Korean. */
const OTHER_LANGUAGE = /[ثحذصضطظعة\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** In Latin-script Uyghur, these stay as they are: IBM, 3M, iPhone. */
const BRAND = /\d\p{L}|\p{L}\d|\p{L}\p{Lu}/u;

export const otherThan = (language: Language): Language => (language === 'zh' ? 'ug' : 'zh');

/** A cleaned name, in Chinese characters or Arabic script. */
export interface Name {
  text: string;
  to: Language;
}

/** The language that the options translate from, if they fix one. */
export function sourceLanguage({ from, to }: PipelineOptions): Language | undefined {
  const [source, target] = [from, to].map((tag) => {
    const language = tag?.toLowerCase().split(/[-_]/)[0];
    if (language === undefined || language === 'zh' || language === 'ug') return language;
    throw new InputError(`names translate between zh and ug, not "${tag}"`);
  });
  if (source !== undefined && source === target) throw new InputError(`from and to are both ${source}`);
  return source ?? (target && otherThan(target));
}

function toArabic(text: string): string {
  if (/\p{sc=Cyrillic}/u.test(text)) {
    return text.replace(/\p{sc=Cyrillic}+/gu, (word) => convert(word, { from: 'cyrillic', to: 'arabic' }));
  }
  const cased = /\p{Ll}/u.test(text);
  return replaceLiterals(text, (words) =>
    words.replace(/[^ -]+/g, (word) =>
      cased && BRAND.test(word) ? word : convert(word, { from: 'latin', to: 'arabic' }),
    ),
  );
}

const quote = (text: string): string => JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);

/**
 * Reads a name as typed. Its script gives its language, unless `from` does.
 * @throws InputError if it is overlong or in another language.
 */
export function readName(typed: string, from: Language | undefined): Name {
  const tooLong = (language: Language): InputError =>
    new InputError(
      `${quote(typed)} is too long: a ${NAMES[language]} name has at most ${MAX_NAME_LENGTH[language]} characters`,
    );
  if (typed.length > 10 * MAX_NAME_LENGTH.ug) throw tooLong(from ?? (SCRIPTS.zh.test(typed) ? 'zh' : 'ug'));
  const plain = cleanName(typed, 'ug');
  const found = (['zh', 'ug'] as const).filter((language) => SCRIPTS[language].test(plain));
  if (found.length > 1) throw new InputError(`${quote(typed)} mixes Chinese and Uyghur`);
  if (OTHER_LANGUAGE.test(plain)) throw new InputError(`${quote(typed)} is neither Chinese nor Uyghur`);
  const alphabetic = found.length === 0 && /[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(plain);
  const language = alphabetic && from === 'ug' ? from : found[0];
  if (language === undefined) {
    const remedy = alphabetic && !from ? '; for Uyghur in Latin or Cyrillic script, translate from ug' : '';
    throw new InputError(
      `${quote(typed)} is not ${from ? NAMES[from] : 'Chinese or Uyghur in Arabic script'}${remedy}`,
    );
  }
  if (from && from !== language) throw new InputError(`${quote(typed)} is ${NAMES[language]}, not ${NAMES[from]}`);
  const text = cleanName(alphabetic ? toArabic(plain.replace(/[ʼ‘]/g, "'")) : plain, language);
  if (text.length > MAX_NAME_LENGTH[language]) throw tooLong(language);
  return { text, to: otherThan(language) };
}
