import { chineseLattice } from './chinese/lattice';
import { type ChineseIndex, chineseIndex } from './chinese/lookup';
import { cleanName } from './clean';
import { search } from './grammar/search';
import { characterReader } from './lexicon/models';
import type { Candidate, Language } from './types';
import { withClues } from './uyghur/clues';
import { uyghurLattice } from './uyghur/lattice';
import { type Phrases, shippedPhrases } from './uyghur/phrases';

/** The longest name, in UTF-16 code units. Real ones stay under 60 in Chinese and 300 in Uyghur. */
export const MAX_NAME_LENGTH: Readonly<Record<Language, number>> = { zh: 120, ug: 600 };

/** What `createGlossary` returns. */
export interface Glossary {
  readonly zh: ChineseIndex;
  readonly ug: Phrases;
}

export interface TranslateOptions {
  /** The name is in the other language; Uyghur is in Arabic script. */
  to: Language;
  /** The most candidates to return, up to 12. @defaultValue 5 */
  nbest?: number;
  glossary?: Glossary | undefined;
}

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
    return search(chineseLattice(text, glossary ? [glossary.zh, chineseIndex()] : [chineseIndex()]), to, nbest);
  }
  const lattice = uyghurLattice(text, glossary ? [glossary.ug, shippedPhrases()] : [shippedPhrases()]);
  return search(withClues(text, lattice), to, nbest, characterReader('names'));
}
