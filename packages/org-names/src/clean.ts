import { simplify } from '@ug/name-translit/pinyin';
import { normalize } from '@ug/uyghur-syllabify';
import type { Language } from './types';

// Most names are clean already.
const PLAIN_UYGHUR = /^(?! )(?:[ئابپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيە\d،-]| (?! |$))+$/;
const PLAIN_CHINESE = /^[\u4E00-\u9FFF]+$/;

/** A name as the grammar reads it: standard letters and figures, simplified characters, and no stray spaces. */
export function cleanName(name: string, language: Language): string {
  if (PLAIN_UYGHUR.test(name) && language === 'ug') return name;
  if (PLAIN_CHINESE.test(name)) return language === 'ug' ? name : simplify(name);
  // Uyghur letter shapes go first: NFKC alone would turn the vowel ە into a consonant.
  const text = normalize(name)
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[‐‑‒–—―−]/g, '-')
    .replace(/[•・‧∙⋅]|(?<=\p{sc=Han})\.(?=\p{sc=Han})/gu, '·')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/"([^"]*)"/g, '“$1”')
    .trim();
  if (language === 'ug') return text;
  return simplify(text)
    .replaceAll('(', '（')
    .replaceAll(')', '）')
    .replace(/(?<![\p{sc=Latin}\d]) | (?![\p{sc=Latin}\d])/gu, '');
}
