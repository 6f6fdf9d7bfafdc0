export type Possessive = '1sg' | '2sg' | '2sg-polite' | '3' | '1pl' | '2pl';
export type Case = 'nominative' | 'genitive' | 'accusative' | 'dative' | 'locative' | 'ablative';

/** The suffixes of a noun. They attach in the order attributive, plural, possessive, case. */
export interface Inflection {
  attributive?: boolean | undefined;
  plural?: boolean | undefined;
  possessive?: Possessive | undefined;
  case?: Case | undefined;
}

const DROPS = /(ئورۇن|ئوغۇل|بۇرۇن|كۆڭۈل|ئىسىم|قىسىم|پىكىر|ئۆمۈر)$/;
const KEEPS = /(يە|ئىتتىپاق|كىتاب|[^ن]ات|نات|ستان|[اوۇ]ل.ان|زال|كان)$/;

function isFront(word: string): boolean {
  if (/ىتى$/.test(word)) return true;
  const vowel = word.match(/[اەوۇۆۈ](?=[^اەوۇۆۈ]*$)/)?.[0];
  return vowel ? 'ەۆۈ'.includes(vowel) : /[كگ]/.test(word) && !/[قغ]/.test(word);
}

/** Adds suffixes to a noun, or to the last word of a phrase. */
export function inflect(phrase: string, inflection: Inflection): string {
  let word = phrase.match(/[ئ-ە]*$/)![0];
  const head = phrase.slice(0, phrase.length - word.length);
  const front = isFront(word);
  let keeps = KEEPS.test(word);
  const rounded = (): boolean => /[وۇۆۈ][^اەىېوۇۆۈ]*$/.test(word);
  const high = (): string => (rounded() ? (front ? 'ۈ' : 'ۇ') : 'ى');
  const low = front ? 'ە' : 'ا';
  const add = (suffix: string): void => {
    const long = /[اەىېوۇۆۈ].*[اەىېوۇۆۈ]/.test(word);
    if (/^[ىۇۈ]/.test(suffix)) {
      if (DROPS.test(word)) word = word.slice(0, -2) + word.slice(-1);
      else if (!keeps) word = word.replace(/[اە](?=[^اەىېوۇۆۈ]$)/, long ? 'ى' : 'ې');
    } else if (!keeps && long && /^.[اەىۇۈ]/.test(suffix)) word = word.replace(/[اە]$/, 'ى');
    word += suffix;
    keeps = false;
  };
  if (inflection.attributive) add(`ل${high()}${front ? 'ك' : 'ق'}`);
  if (inflection.plural) add(`ل${low}ر`);
  if (inflection.possessive) {
    const open = /[اەىېوۇۆۈ]$/.test(word);
    const [h, i] = open ? ['', ''] : [high(), 'ى'];
    add(
      {
        '1sg': `${h}م`,
        '2sg': `${h}ڭ`,
        '2sg-polite': `${i}ڭىز`,
        3: open ? 'سى' : 'ى',
        '1pl': `${i}مىز`,
        '2pl': `${h}ڭلار`,
      }[inflection.possessive],
    );
  }
  const hard = /[پتچخسشفقكھبدگغ]$/.test(word);
  const d = hard ? 'ت' : 'د';
  const g = front && !/[قغ]$/.test(word) ? (hard ? 'ك' : 'گ') : hard ? 'ق' : 'غ';
  const suffix = {
    nominative: '',
    genitive: 'نىڭ',
    accusative: 'نى',
    dative: g + low,
    locative: d + low,
    ablative: `${d}ىن`,
  };
  add(suffix[inflection.case ?? 'nominative']);
  return head + word;
}
