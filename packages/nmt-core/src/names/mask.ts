import { replaceLiterals } from '@ug/org-names';

const FIRST_PLACEHOLDER = 0xe000;
const PLACEHOLDER = /[\ue000-\ue0ff]/g;

/** Hides a name's Latin words and long numbers behind private-use characters, which the model has learned to copy. */
export class LiteralMask {
  readonly #literals: string[] = [];
  /** The name as the model reads it. */
  readonly source: string;

  constructor(name: string) {
    replaceLiterals(name, (literal) => {
      if (!/^\d\d?$/.test(literal) && !this.#literals.includes(literal)) this.#literals.push(literal);
      return literal;
    });
    this.source = this.hide(name);
  }

  hide(text: string): string {
    return replaceLiterals(text, (literal) => {
      const index = this.#literals.indexOf(literal);
      return index < 0 ? literal : String.fromCharCode(FIRST_PLACEHOLDER + index);
    });
  }

  /** Undefined if the text has a placeholder that stands for nothing. */
  restore(text: string): string | undefined {
    const literalFor = (placeholder: string): string | undefined =>
      this.#literals[placeholder.charCodeAt(0) - FIRST_PLACEHOLDER];
    if (text.match(PLACEHOLDER)?.some((placeholder) => literalFor(placeholder) === undefined)) return undefined;
    return text.replace(PLACEHOLDER, (placeholder) => literalFor(placeholder)!);
  }
}
