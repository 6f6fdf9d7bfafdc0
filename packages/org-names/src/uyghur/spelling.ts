// What stays the same when people spell or word a term differently.
import { cached } from '../cached';

/** What old spellings and most typos leave alone: the consonants but ي, with ق and ك as one (-لىقى, -لىكى). */
const CONSONANTS = new Uint8Array(0x700);
for (const [i, letter] of [...'بپتجچخدرزژسشغفكگڭلمنھۋ'].entries()) CONSONANTS[letter.charCodeAt(0)] = i + 1;
CONSONANTS['ق'.charCodeAt(0)] = CONSONANTS['ك'.charCodeAt(0)]!;

/** A number for each of those consonants, and 0 for any other UTF-16 unit. */
export const consonantOf = (code: number): number => (code < CONSONANTS.length ? CONSONANTS[code]! : 0);

export function skeletonOf(text: string): number[] {
  const skeleton: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const consonant = consonantOf(text.charCodeAt(at));
    if (consonant > 0) skeleton.push(consonant);
  }
  return skeleton;
}

/** People join and split compounds freely: ھاۋا رايى, ھاۋارايى. */
export const lettersOf = (text: string): string => text.replace(/[ ،-]/g, '');

/** How many letters may be wrong in a term of this length. Writers agree less on a proper name's. */
export function toleranceOf(length: number, proper = false): number {
  if (proper) return Math.min(3, Math.floor(length / 3));
  return length < 5 ? 0 : length < 10 ? 1 : length < 20 ? 2 : 3;
}

/** Words that one translator writes inside a term and another leaves out. */
export const HELPERS: readonly string[] = ['ۋە', 'قىلىش', 'قىلىپ', 'بېرىش', 'بىلەن'];

/** The suffixes that `rootOf` takes off, one for each run of consonants. */
export const SUFFIXES: readonly string[] = ['', 'لار', 'لىق', 'چىلىق'].flatMap((first) =>
  ['', 'سى', 'نى', 'سىنى', 'نىڭ', 'سىنىڭ', 'غا', 'گە', 'قا'].map((second) => first + second),
);

const INFLECTED = /^(.{2,}?)(?:(?:چى)?ل[ىۇۈ][قك]|ل[اە]ر|لىر)?(?:[سي]?ى)?(?:نىڭ|نى|[غق]ا|گە)?$/;

/** A word without the suffixes that translators differ on, and without the last vowel, which they raise or drop. */
function rootOf(word: string): string {
  return (
    (INFLECTED.exec(word)?.[1] ?? word)
      // A converb joins two verbs as a hyphen does: ئۆچۈرۈپ قۇتقۇزۇش.
      .replace(/(?<=...[ىۇۈ]|ل[اە])پ$/, 'ش')
      .replace(/(?<=[اەېىوۇۆۈ].+)[اەى](?=[^اەېىوۇۆۈ]?$)/, '')
  );
}

/** Words that stand for the same Chinese inside a longer term. */
const SYNONYMS = `قوغداش ئاسراش
  تىزگىنلەش كونترول
  ئوتلاق يايلاق
  دوختۇرخانا شىپاخانا
  ھايۋان ھايۋانات
  ساغلاملىق سالامەتلىك
  كېڭەيتىش ئومۇملاشتۇرۇش
  بىخەتەرلىك خەۋپسىزلىك
  جەمئىيەت ئۇيۇشما
  كەسپىي مەخسۇس
  ئىنژېنېرلىق قۇرۇلۇش
  كرېدىت ئىناۋەت
  تاراتقۇ ۋاسىتە مېدىيا
  پاي ھەسسىدارلىق
  ئاممىۋى جامائەت
  ئۈسكۈنە جابدۇق
  ترانسپورت توشۇش
  خەۋەرلىشىش ئالاقە
  ياشانغانلار قېرىلار`;

let synonyms: string[][] | undefined;

/** A word's root and those that mean the same. The first stands for them all. */
export const rootsOf = /* @__PURE__ */ cached((word): readonly string[] => {
  synonyms ??= SYNONYMS.split('\n').map((line) => line.trim().split(' ').map(rootOf));
  const root = rootOf(word);
  return synonyms.find((group) => group.includes(root)) ?? [root];
});

/** What all wordings of a term share. */
export const gistOf = (words: readonly string[]): string =>
  words.reduce((gist, word) => (HELPERS.includes(word) ? gist : gist + rootsOf(word)[0]), '');
