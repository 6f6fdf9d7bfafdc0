import { chineseLattice } from './chinese/lattice';
import { ChineseIndex } from './chinese/lookup';
import { cleanName } from './clean';
import { search } from './grammar/search';
import { characterModel } from './lexicon/models';
import { shippedTable } from './lexicon/terms';
import type { Candidate, Language } from './types';
import { uyghurLattice } from './uyghur/lattice';
import { UyghurIndex } from './uyghur/lookup';

/** The longest name, in UTF-16 code units. Real ones stay under 60 in Chinese and 300 in Uyghur. */
export const MAX_NAME_LENGTH: Readonly<Record<Language, number>> = { zh: 120, ug: 600 };

const FLUENCY = { weight: 0.8, lengthGain: 1 };

/** What `createGlossary` returns. */
export interface Glossary {
  readonly zh: ChineseIndex;
  readonly ug: UyghurIndex;
}

export interface TranslateOptions {
  /** The name is in the other language; Uyghur is in Arabic script. */
  to: Language;
  /** The most candidates to return, up to 12. @defaultValue 5 */
  nbest?: number;
  glossary?: Glossary | undefined;
}

let chinese: ChineseIndex | undefined;
let uyghur: UyghurIndex | undefined;

/**
 * Translations of an organisation's name, best first, each with its aligned parts. A blank name has none.
 * @throws RangeError if the name is longer than `MAX_NAME_LENGTH`.
 */
export function translateName(name: string, { to, nbest = 5, glossary }: TranslateOptions): Candidate[] {
  const from = to === 'ug' ? 'zh' : 'ug';
  const text = cleanName(name, from);
  if (text.length > MAX_NAME_LENGTH[from]) {
    throw new RangeError(`a name has at most ${MAX_NAME_LENGTH[from]} characters, and this has ${text.length}`);
  }
  if (text === '') return [];
  if (to === 'ug') {
    chinese ??= new ChineseIndex(shippedTable());
    return search(chineseLattice(text, glossary ? [glossary.zh, chinese] : [chinese]), to, nbest);
  }
  uyghur ??= new UyghurIndex(shippedTable());
  const lattice = uyghurLattice(text, glossary ? [glossary.ug, uyghur] : [uyghur]);
  return search(lattice, to, nbest, { model: characterModel('names'), ...FLUENCY });
}
