import { normalize } from '@ug/uyghur-syllabify';
import { type Copying, KINDS, type Kind, SLOT, slotAt } from './slots';

const PLACEHOLDERS = [
  /%[A-Z_]{3,}%?/, // %PRODUCTNAME
  /%(?:\d\d?\$|\(\w+\))?[-+#']?\d{0,3}(?:\.[\d*]\d?)?(?:[hlz]{1,2}[diuxX]|[a-zA-Z@])/, // %s, %1$d, %(name)s
  /%\d\d?/, // %1
  /\{\{[\w.]+\}\}|\$?\{[\w.:]*\}/, // {{name}}, {0}, ${name}
  /\$(?:\(\w+\)|\d+|[A-Za-z_]\w*\$?)/, // $(ARG1), $1, $name$
  /<\/?[a-zA-Z][ -;=?-~]{0,200}>|&#?\w+;/, // tags and entities
  /https?:\/\/[!#-'*-;=?-Z_a-z~]*[\w/]/,
  /[\uFDD0-\uFDED]/, // what would be taken for a slot
];
/** One group for each of `KINDS`. */
const LITERAL = new RegExp(
  `(${PLACEHOLDERS.map(({ source }) => source).join('|')})|(\\d+)|(\\p{sc=Latin}[\\p{sc=Latin}\\d]*(?:[-_.][\\p{sc=Latin}\\d]+)*)`,
  'gu',
);
const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}]\p{M}*|\p{Co}/gu;

export interface Literal {
  text: string;
  kind: Kind;
  start: number;
}

/** The placeholders, numbers and Latin words of a text. */
export function literalsOf(text: string): Literal[] {
  return Array.from(text.matchAll(LITERAL), (match) => ({
    text: match[0],
    kind: KINDS[match.indexOf(match[0], 1) - 1]!,
    start: match.index,
  }));
}

function replace(text: string, literals: readonly Literal[], by: (literal: Literal) => string): string {
  let result = '';
  let end = 0;
  for (const literal of literals) {
    result += text.slice(end, literal.start) + by(literal);
    end = literal.start + literal.text.length;
  }
  return result + text.slice(end);
}

/** Adds each run of visible characters that are not in `alphabet` to the literals, as a placeholder. */
function withUnseen(text: string, literals: Literal[], alphabet: ReadonlySet<string>): Literal[] {
  const runs: Literal[] = [];
  if ([...text].every((character) => alphabet.has(character))) return literals;
  const rest = replace(text, literals, (literal) => ' '.repeat(literal.text.length));
  for (const { 0: character, index } of rest.matchAll(VISIBLE)) {
    if (alphabet.has(String.fromCodePoint(character.codePointAt(0)!))) continue;
    const last = runs.at(-1);
    if (last && last.start + last.text.length === index) last.text += character;
    else runs.push({ text: character, kind: 'placeholder', start: index });
  }
  return [...literals, ...runs].sort((a, b) => a.start - b.start);
}

type Hidden = Literal & { slot: string };

/** One source text with what is to be copied hidden behind slots. Once a kind's slots run out, they are used again. */
export class Mask {
  /** The text as the model reads it. */
  readonly source: string;
  readonly #hidden: Hidden[] = [];

  constructor(
    text: string,
    literals: readonly Literal[],
    private readonly slots?: Copying['slots'],
  ) {
    const counts = { placeholder: 0, number: 0, word: 0 };
    this.source = replace(text, literals, (literal) => {
      const slot = slotAt(literal.kind, counts[literal.kind]++ % slots![literal.kind]);
      this.#hidden.push({ ...literal, slot });
      return slot;
    });
  }

  /** A translation as the model would write it. */
  hide(target: string): string {
    if (this.#hidden.length === 0) return target;
    const unused = [...this.#hidden];
    return replace(target, literalsOf(target), ({ text, kind }) => {
      const index = unused.findIndex((literal) => literal.text === text);
      if (index >= 0) return unused.splice(index, 1)[0]!.slot;
      return (kind === 'word' && this.#hidden.find((literal) => literal.text === text)?.slot) || text;
    });
  }

  /** Puts back the text of each slot, in a series of pieces. */
  restore(pieces: readonly string[]): string[] {
    const unused = [...this.#hidden];
    return pieces.map((piece) =>
      piece.replace(SLOT, (slot) => {
        const index = unused.findIndex((literal) => literal.slot === slot);
        const literal = index >= 0 ? unused.splice(index, 1)[0] : this.#hidden.find((each) => each.slot === slot);
        return literal?.text ?? slot;
      }),
    );
  }

  /** How often a translation may have `slot`: as often as the source, or twice that for a word. */
  limit(slot: string): number {
    return this.#hidden.reduce(
      (sum, literal) => sum + (literal.slot !== slot ? 0 : literal.kind === 'word' ? 2 : 1),
      0,
    );
  }

  /** Whether a translation has the source's placeholders and numbers, and no placeholder of its own making. */
  isKeptBy(translation: string): boolean {
    const madeUp = this.slots && literalsOf(translation.replace(SLOT, ' ')).some(({ kind }) => kind === 'placeholder');
    return this.missing(translation).length === 0 && !madeUp;
  }

  /** The slots of the placeholders and numbers that a translation has lost. */
  missing(translation: string): string[] {
    const found: string[] = translation.match(SLOT) ?? [];
    return this.#hidden.flatMap(({ slot, kind }) => {
      const index = found.indexOf(slot);
      if (index >= 0) found.splice(index, 1);
      return index >= 0 || kind === 'word' ? [] : slot;
    });
  }
}

/** Prepares source texts for a model: Uyghur is put in its standard code points, and what is copied is hidden. */
export function masker(language: string, copying: Copying | undefined): (text: string) => Mask {
  const translated = new Set(copying?.translated);
  const alphabet = new Set(copying?.alphabet);
  const isUyghur = /^ug\b/i.test(language);
  return (typed) => {
    const text = isUyghur ? normalize(typed) : typed;
    if (!copying) return new Mask(text, []);
    const literals = literalsOf(text).filter(({ text, kind }) => copying.slots[kind] > 0 && !translated.has(text));
    return new Mask(text, withUnseen(text, literals, alphabet), copying.slots);
  };
}
