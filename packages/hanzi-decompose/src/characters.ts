import radicalTable from '../tables/radicals.txt';

const SELECTORS = /\p{Variation_Selector}/gu;
const CHARACTER = /.\p{Variation_Selector}*/gsu;
const IDEOGRAPHIC = /[\p{Script=Han}\u31C0-\u31E5]/u;

let radicals: Map<string, string> | undefined;

function resolve(symbol: string): string {
  if (!IDEOGRAPHIC.test(symbol)) return symbol;
  radicals ??= new Map(Array.from(radicalTable.matchAll(/(.)(.)/gu), ([, form, character]) => [form!, character!]));
  return radicals.get(symbol) ?? symbol.normalize('NFC');
}

/** The characters of a text, each with its variation selector. They join back to the text. */
export function splitCharacters(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** The ideograph that a compatibility ideograph, radical form or variation sequence stands for. */
export function canonical(character: string): string {
  if (typeof character !== 'string') throw new TypeError(`Expected a character, but got ${typeof character}.`);
  if (splitCharacters(character).length !== 1) {
    throw new RangeError(
      `Expected one character, but got ${JSON.stringify(character)}. Use splitCharacters on a text.`,
    );
  }
  return resolve(String.fromCodePoint(character.codePointAt(0)!));
}

/** The canonical characters of a query, without white space. */
export function querySymbols(query: string): string[] {
  return Array.from(query.replace(SELECTORS, '').replace(/\s/g, ''), resolve);
}
