import * as fc from 'fast-check';

const VOWELS = [...'اەوۇۆۈېى'];
const CONSONANTS = [...'بپتجچخدرزژسشغفقكگڭلمنھۋي'];

/** Words of V, VC, CV, CVC and CVCC syllables with a Chinese CVV(C) now and then, in Arabic script. */
export const uyghurWord: fc.Arbitrary<string> = fc
  .array(
    fc.oneof(
      {
        weight: 9,
        arbitrary: fc
          .tuple(
            fc.constantFrom('ئ', ...CONSONANTS),
            fc.constantFrom(...VOWELS),
            fc.constantFrom('', '', '', 'ست', 'رق', ...CONSONANTS),
          )
          .map((parts) => parts.join('')),
      },
      { weight: 1, arbitrary: fc.constantFrom('خۇا', 'گۇاڭ', 'تۇەن', 'چۈەن', 'جياڭ') },
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((syllables) => syllables.join(''));

const AWKWARD = [
  ..."ئايىەهیکلنaeouinghsc'’éЯяиъьцA1 -,@中",
  ...'\u0654\u0308\u0301\u0306\u0640\u00AD\u200C\u200D\u200F\uFEFB\uFEEA\uFEEB\uFBEA\uFBFE\uFC5E\uFCF2\uD842',
];

/** Any string, with a bias towards the characters whose reading depends on their neighbours. */
export const anyText: fc.Arbitrary<string> = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 16, size: 'max' }),
);
