import { stems } from '@ug/uyghur-syllabify';
import table from '../data/terms.tsv';
import { lazy, rowsOf } from './tables.js';
import type { Kind, Language } from './types.js';

/** One way to see a text as a name with a title or a generic word, or with a case suffix. */
export interface Phrase {
  readonly name: string;
  /** The translation of what goes with the name, to put before and after its spelling. */
  readonly before: string;
  readonly after: string;
  /** The kind of name that the title or the generic word implies. */
  readonly kind?: Kind;
  readonly logPrior: number;
}

const TERM = Math.log(0.01);
const CASE_SUFFIX = Math.log(0.002);
/** The ablative after a vowel looks like the element that ends نۇرىدىن and many other names. */
const LIKE_AN_ELEMENT = Math.log(0.00002);
/** Ends that may be a case suffix, which spares most names the morphological analysis. */
const MAY_BE_INFLECTED = /(نىڭ|نى|[دت][اە]|[دت]ىن|[غق]ا|[گك]ە)$/;

const terms = lazy(() => rowsOf(table) as [ug: string, zh: string, kind: Kind, side: string][]);

/** The text, and the text without each case suffix that it may end in. */
function withoutCase(text: string): Phrase[] {
  const whole: Phrase = { name: text, before: '', after: '', logPrior: 0 };
  if (!MAY_BE_INFLECTED.test(text)) return [whole];
  const start = text.lastIndexOf(' ') + 1;
  const bare = stems(text.slice(start))
    .filter((analysis) => analysis.case && Object.keys(analysis).length === 2)
    .map(({ stem }) => text.slice(0, start) + stem);
  const logPrior = /[ىۇ]دىن$/.test(text) ? LIKE_AN_ELEMENT : CASE_SUFFIX;
  return [whole, ...[...new Set(bare)].map((name) => ({ ...whole, name, logPrior }))];
}

function uyghurPhrases(text: string): Phrase[] {
  return withoutCase(text).flatMap((phrase) => {
    const words = phrase.name.split(' ');
    if (words.length === 1) return [phrase];
    const titled = terms().flatMap(([ug, zh, kind, side]): Phrase[] => {
      const rest = words.at(-1) === ug ? words.slice(0, -1) : side === 'before' && words[0] === ug && words.slice(1);
      return rest ? [{ name: rest.join(' '), before: '', after: zh, kind, logPrior: phrase.logPrior + TERM }] : [];
    });
    return [phrase, ...titled];
  });
}

function chinesePhrases(text: string): Phrase[] {
  const phrases: Phrase[] = [{ name: text, before: '', after: '', logPrior: 0 }];
  for (const [ug, zh, kind, side] of terms()) {
    const name = text.endsWith(zh) ? text.slice(0, -zh.length) : '';
    if (!/[^·-]$/.test(name) || phrases.some((phrase) => phrase.name === name)) continue;
    // A place of one character keeps its generic word inside the name: 单县, 唐山.
    if (kind === 'place' && name.length === 1) continue;
    const [before, after] = side === 'before' ? [`${ug} `, ''] : ['', ` ${ug}`];
    phrases.push({ name, before, after, kind, logPrior: TERM });
  }
  return phrases;
}

/** Every way to see a prepared text as a name and what goes with it. A case suffix has no translation. */
export function phrasesOf(text: string, to: Language): Phrase[] {
  return to === 'zh' ? uyghurPhrases(text) : chinesePhrases(text);
}
