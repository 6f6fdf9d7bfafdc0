import { detectScript } from '@ug/uyghur-syllabify';
import type { Language } from '../types';
import { chineseMentions } from './chinese';
import type { Mention } from './mention';
import { uyghurMentions } from './uyghur';

export interface FindOptions {
  /** By default both, with Uyghur in Arabic script. `ug` also reads a text in Latin or Cyrillic script. */
  language?: Language | undefined;
}

/**
 * The organisation names in running text, in order and without overlap. Time is linear in the text's length.
 *
 * @example findOrganizations('他在新疆大学工作。') // [{ text: '新疆大学', start: 2, end: 6, … }]
 */
export function findOrganizations(text: string, { language }: FindOptions = {}): Mention[] {
  if (typeof text !== 'string') throw new TypeError(`the text is ${typeof text}, not a string`);
  if (language === 'zh') return chineseMentions(text);
  if (language === 'ug') return uyghurMentions(text, detectScript(text) ?? 'arabic');
  if (language !== undefined) throw new RangeError(`names are found in zh or ug, not "${language}"`);
  const mentions: Mention[] = [];
  for (const mention of [...chineseMentions(text), ...uyghurMentions(text, 'arabic')].sort(
    (a, b) => a.start - b.start,
  )) {
    // Both languages may claim a Latin word that stands between them.
    if (mention.start >= (mentions.at(-1)?.end ?? 0)) mentions.push(mention);
  }
  return mentions;
}
