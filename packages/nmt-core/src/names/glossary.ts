import { cleanName, createGlossary, type Glossary, type Language } from '@ug/org-names';
import { attempt, InputError } from '../errors';
import type { GlossaryEntry } from '../pipeline/options';
import { type Name, otherThan } from './direction';

/** The user's entries, as whole names and as terms for the grammar. */
export class UserGlossary {
  readonly terms: Glossary;
  /** By the language that they translate into. */
  readonly #names: Record<Language, Map<string, string>> = { zh: new Map(), ug: new Map() };

  constructor(entries: readonly GlossaryEntry[]) {
    const terms = attempt(() => createGlossary(entries));
    if (terms instanceof Error) throw new InputError(terms.message);
    this.terms = terms;
    for (const entry of entries) {
      for (const to of ['zh', 'ug'] as const) {
        this.#names[to].set(cleanName(entry[otherThan(to)], otherThan(to)), entry[to].trim());
      }
    }
  }

  /** The translation of exactly this name, as the user wrote it. */
  whole({ text, to }: Name): string | undefined {
    return this.#names[to].get(text);
  }
}
