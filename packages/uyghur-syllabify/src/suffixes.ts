import { harmonyOf, type StemChange, stemChangeOf, type Traits } from './traits';

export const POSSESSIVES = ['1sg', '2sg', '2sg-polite', '3', '1pl', '2pl'] as const;
export const CASES = ['nominative', 'genitive', 'accusative', 'dative', 'locative', 'ablative'] as const;
export type Possessive = (typeof POSSESSIVES)[number];
export type Case = (typeof CASES)[number];

/** The suffixes of a noun. They attach in the order attributive, plural, possessive, case. */
export interface Inflection {
  /** -لىق, which makes a modifier: ۋىلايەت → ۋىلايەتلىك. */
  attributive?: boolean | undefined;
  plural?: boolean | undefined;
  possessive?: Possessive | undefined;
  /** @defaultValue 'nominative' */
  case?: Case | undefined;
}

/** A word part-way through inflection, with what decides its next suffix. */
interface Form {
  text: string;
  front: boolean;
  change: StemChange;
}

const VOWELS = 'اەوۇۆۈېى';
/** Final ب, د and گ are devoiced in speech, and their suffixes are spelled to match. */
const VOICELESS = 'پتچخسشفقكھبدگ';

/** Adds suffixes to one word in normalised Arabic script. */
export function addSuffixes(stem: string, inflection: Inflection, traits: Traits = {}): string {
  const harmony = traits.harmony ?? harmonyOf(stem);
  let form: Form = {
    text: stem,
    front: harmony === 'regular' ? soundsFront(stem) : harmony === 'front',
    change: traits.stemChange ?? stemChangeOf(stem),
  };
  if (inflection.attributive) {
    const front = takesFrontStop(form);
    form = { ...attach(form, `ل${highVowel(form)}${front ? 'ك' : 'ق'}`), front };
  }
  if (inflection.plural) form = attach(form, `ل${lowVowel(form)}ر`);
  if (inflection.possessive) form = possess(form, inflection.possessive);
  return attach(form, caseSuffix(form, inflection.case ?? 'nominative')).text;
}

/** ى, ې and the ending -چە are transparent. With no other vowel, a last ك or گ makes a word front. */
function soundsFront(stem: string): boolean {
  const word = stem.replace(/(?<=[اوۇ].{0,3})چە$/, '');
  const cue = word[lastIndexOfAny(word, 'اوۇەۆۈ')] ?? word[lastIndexOfAny(word, 'كگقغ')];
  return cue !== undefined && 'ەۆۈكگ'.includes(cue);
}

function lastIndexOfAny(word: string, letters: string, before = word.length): number {
  let i = before - 1;
  while (i >= 0 && !letters.includes(word[i]!)) i--;
  return i;
}

function endsIn(form: Form, letters: string): boolean {
  return letters.includes(form.text.at(-1)!);
}

function isMonosyllable(word: string): boolean {
  return lastIndexOfAny(word, VOWELS, lastIndexOfAny(word, VOWELS)) < 0;
}

function lowVowel(form: Form): string {
  return form.front ? 'ە' : 'ا';
}

function highVowel({ text, front }: Form): string {
  const rounded = 'وۇۆۈ'.includes(text[lastIndexOfAny(text, VOWELS)] ?? '-');
  return rounded ? (front ? 'ۈ' : 'ۇ') : 'ى';
}

/** A final ق keeps the suffix's stop uvular even in a front word: خەلققە, پەرقلىق. */
function takesFrontStop(form: Form): boolean {
  return form.front && !endsIn(form, 'ق');
}

function possess(form: Form, possessive: Possessive): Form {
  const open = endsIn(form, VOWELS);
  if (open && possessive === '3' && form.text !== 'سۇ') return attach(form, 'سى');
  const base = open && needsGlide(form) ? withGlide(form) : form;
  const [high, unrounded] = endsIn(base, VOWELS) ? ['', ''] : [highVowel(base), 'ى'];
  const suffixes: Record<Possessive, string> = {
    '1sg': `${high}م`,
    '2sg': `${high}ڭ`,
    '2sg-polite': `${unrounded}ڭىز`,
    '3': 'ى',
    '1pl': `${unrounded}مىز`,
    '2pl': `${high}ڭلار`,
  };
  const possessed = attach(base, suffixes[possessive]);
  return possessive === '2pl' ? { ...possessed, front: false } : possessed;
}

/** A long final vowel cannot absorb the suffix's vowel: ئارزۇيۇم, دۇنيايىمىز, but بالام, ئۇيقۇم, ناھىيەمىز. */
function needsGlide(form: Form): boolean {
  if (isMonosyllable(form.text)) return true;
  if (/(?:[غقگك][ۇۈ]|يە)$/.test(form.text)) return false;
  return endsIn(form, form.change === 'fixed' ? 'وۇۆۈاە' : 'وۇۆۈ');
}

function withGlide(form: Form): Form {
  // The one noun whose vowel the glide fronts.
  if (form.text === 'سۇ') return { text: 'سۈي', front: true, change: 'fixed' };
  return { ...form, text: `${form.text}ي`, change: 'fixed' };
}

function caseSuffix(form: Form, name: Case): string {
  const voiceless = endsIn(form, VOICELESS);
  switch (name) {
    case 'nominative':
      return '';
    case 'genitive':
      return 'نىڭ';
    case 'accusative':
      return 'نى';
    case 'dative':
      return (
        (takesFrontStop(form) ? 'گك' : 'غق')[Number(voiceless || (endsIn(form, 'غ') && !form.front))] + lowVowel(form)
      );
    case 'locative':
      return (voiceless ? 'ت' : 'د') + lowVowel(form);
    case 'ablative':
      return voiceless ? 'تىن' : 'دىن';
  }
}

function attach(form: Form, suffix: string): Form {
  if (suffix === '') return form;
  return { text: changeStem(form, suffix) + suffix, front: form.front, change: 'regular' };
}

/** A stem changes only when the suffix leaves its last syllable open and no longer final. */
function changeStem({ text, change }: Form, suffix: string): string {
  const at = lastIndexOfAny(text, VOWELS);
  const coda = text.slice(at + 1);
  const opens = coda.length < 2 && VOWELS.includes(suffix[1 - coda.length] ?? '-');
  if (at < 1 || !opens || change === 'fixed') return text;

  const first = isMonosyllable(text);
  if (coda && change === 'doubling') return text + coda;
  if (coda && change === 'dropping' && !first) return text.slice(0, at) + coda;
  const inDiphthong = VOWELS.includes(text[at - 1]!);
  if (!'اە'.includes(text[at]!) || inDiphthong) return text;
  if (coda && change === 'raising') return `${text.slice(0, at)}ې${coda}`;
  return first ? text : `${text.slice(0, at)}ى${coda}`;
}
