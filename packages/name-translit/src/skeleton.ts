/** Letters that the writers of one name disagree on, each with the one that stands for it. */
const ALIKE: Readonly<Record<string, string>> = { و: 'ۇ', ۆ: 'ۇ', ۈ: 'ۇ', ھ: 'خ', ف: 'پ', ق: 'ك' };
/** Written or left out at will, or in place of each other. */
const FAINT = ' -ئىېي';

/**
 * What the Uyghur spellings of one name share: كلىنتون and كىلىنتۇن, or سەيپىدىن and سەيفىددىن. A final vowel or glide
 * counts, since it tells نۇر from نۇرى, and a final د or ب is voiceless.
 */
export function skeleton(name: string): string {
  let key = '';
  for (let i = 0; i < name.length; i++) {
    const letter = ALIKE[name[i]!] ?? name[i]!;
    if (!FAINT.includes(letter) && name[i] !== name[i - 1]) key += letter;
  }
  return /[ىېي]$/.test(name) ? `${key}ى` : key.replace(/د$/, 'ت').replace(/ب$/, 'پ');
}
