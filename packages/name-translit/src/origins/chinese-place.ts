import { likelihood } from '../pairs/features.js';
import { pinyinOf } from '../pinyin/readings.js';
import { conditional } from '../scores.js';
import type { Language } from '../types.js';
import { type CharacterDecoder, spellCharacters } from './sounds.js';
import type { Account } from './tradition.js';

/** The log probability that a place name is written with a space in Uyghur. */
const SPACE = Math.log(0.01);

/** Reads a name as that of a place in China, which Uyghur spells by its pinyin. */
export function readChinesePlace(decoder: CharacterDecoder, name: string, to: Language): Account | undefined {
  if (to === 'ug') {
    if (/[·-]/.test(name)) return undefined;
    return {
      likelihood: likelihood(decoder.model(), name),
      spell: (limit) => spellCharacters([...name], pinyinOf(name), limit),
    };
  }
  const words = name.split(' ');
  const { total, candidates } = conditional(decoder.decode(words));
  if (candidates.length === 0) return undefined;
  return { likelihood: total + SPACE * (words.length - 1), spell: (limit) => candidates.slice(0, limit) };
}
