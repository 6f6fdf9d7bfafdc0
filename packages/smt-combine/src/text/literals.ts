import { tally } from '../util/vocabulary';

// Numbers, placeholders and foreign words are hidden behind masks, so that one phrase pair serves for all of a kind.
// The tokeniser splits brackets from letters, so no text can pass for a mask.
export const MASKS: readonly string[] = ['⟦number⟧', '⟦text⟧'];

export interface Literals {
  /** Whether ASCII words are foreign to the source language, and so copied. */
  foreignAscii: boolean;
  /** Tokens that look like literals but that the corpus mostly translates. */
  translated: string[];
}

function maskOf(token: string, foreignAscii: boolean): string | undefined {
  if (token.charCodeAt(0) > 0x7f) return undefined;
  if (/^\d[\d.,:]*$/.test(token)) return MASKS[0];
  return (foreignAscii ? /\w|\{\}/ : /\d|^[%${]./).test(token) ? MASKS[1] : undefined;
}

export class LiteralLearner {
  /** How much more often each token is copied than not. */
  private readonly copied = new Map<string, number>();
  private asciiLead = 0;

  add(source: readonly string[], target: readonly string[]): void {
    for (const token of source) {
      if (token.charCodeAt(0) > 0x7f) this.asciiLead--;
      else if (maskOf(token, true)) {
        this.asciiLead++;
        tally(this.copied, token, target.includes(token) ? 1 : -1);
      }
    }
  }

  finish(): Literals {
    const foreignAscii = this.asciiLead < 0;
    const isTranslated = ([token, lead]: [string, number]): boolean =>
      lead < -1 && maskOf(token, foreignAscii) !== undefined && !/^[%${]/.test(token);
    return { foreignAscii, translated: [...this.copied].filter(isTranslated).map(([token]) => token) };
  }
}

/** Makes the function that gives a literal's mask. */
export function createMasker({ foreignAscii, translated }: Literals): (token: string) => string | undefined {
  const exceptions = new Set(translated);
  return (token) => (exceptions.has(token) ? undefined : maskOf(token, foreignAscii));
}
