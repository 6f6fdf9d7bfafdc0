/** The three scripts in which Uyghur is written. */
export type Script = 'arabic' | 'latin' | 'cyrillic';

export const SCRIPTS: readonly Script[] = ['arabic', 'latin', 'cyrillic'];

/** Each script's spelling of the letters numbered 1 to 33: eight vowels, hamza, then the consonants. */
export const ALPHABETS: Readonly<Record<Script, string>> = {
  arabic: 'ا ە و ۇ ۆ ۈ ې ى ئ ي ر ل م ن ڭ ۋ س پ ت ك ج چ ش خ گ غ ژ ھ ز ب د ف ق',
  latin: "a e o u ö ü é i ' y r l m n ng w s p t k j ch sh x g gh zh h z b d f q",
  cyrillic: "а ә о у ө ү е и ' й р л м н ң в с п т к җ ч ш х г ғ ж һ з б д ф қ",
};

// The numbers of the letters that rules name. Rules also rely on the runs Y–W (sonorants), P–K (voiceless stops)
// and K–G (the onsets that Chinese puts before "ua").
export const A = 1;
export const E = 2;
export const O = 3;
export const U = 4;
export const O_UMLAUT = 5;
export const U_UMLAUT = 6;
export const E_ACUTE = 7;
export const I = 8;
export const HAMZA = 9;
export const Y = 10;
export const R = 11;
export const L = 12;
export const M = 13;
export const N = 14;
export const NG = 15;
export const W = 16;
export const S = 17;
export const P = 18;
export const T = 19;
export const K = 20;
export const J = 21;
export const CH = 22;
export const SH = 23;
export const G = 25;
export const GH = 26;
export const ZH = 27;
export const H = 28;
export const Z = 29;
export const Q = 33;
/** A consonant of the script that Uyghur does not use, such as ص. */
export const FOREIGN = 34;
/** Part of a word, but no letter of its own: the second half of a digraph, a separating apostrophe, a soft sign. */
export const SILENT = 35;
/** A combining mark or an invisible character, which belongs to whatever stands beside it. */
export const MARK = 36;

export function isVowel(letter: number): boolean {
  return letter >= A && letter <= I;
}
