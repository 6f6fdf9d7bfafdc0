import type { Random } from '@ug/nmt-core/train';
import { pick } from './sources';

/** Spellings from before the 2009 reform, and common habits. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/يە(?=سى|لىك)/g, 'يى'],
  [/ېرسىتېت/g, 'ېرستېت'],
  [/ېت(?=ى?( |$))/g, 'ىت'],
  [/ىستىرلىق/g, 'ىستىرلىك'],
  [/ىي(?= )/g, 'ى'],
  [/جۇڭگو/g, 'جوڭگو'],
  [/تۆمۈريول/g, 'تۆمۈر يول'],
  [/ھاۋا رايى/g, 'ھاۋارايى'],
  [/ئېلېكت/g, 'ئېلىكتى'],
  [/جەمئىيى/g, 'جەمىيى'],
  [/-/g, ' - '],
  [/(?<!\d)-/g, ' '],
];

/** Letters that typists confuse; an empty one is a slip of omission. */
const SLIPS: Readonly<Record<string, readonly string[]>> = {
  ې: ['ى'],
  ى: ['ې', ''],
  ۇ: ['و', 'ۈ'],
  و: ['ۇ'],
  ۈ: ['ۇ', 'ۆ'],
  ۆ: ['ۈ', 'و'],
  ھ: ['خ'],
  خ: ['ھ'],
  ف: ['پ'],
};

/** A Uyghur name as someone might really write it. */
export function misspell(name: string, random: Random): string {
  let text = name;
  for (const [pattern, replacement] of HABITS) if (random() < 0.5) text = text.replace(pattern, replacement);
  return text.replace(/./gu, (letter) => (SLIPS[letter] && random() < 0.02 ? pick(SLIPS[letter], random) : letter));
}
