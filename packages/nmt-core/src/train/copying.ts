import { literalsOf } from '../text/copy';
import { type Copying, type Kind, SLOTS } from '../text/slots';
import type { Pair } from './pair';

/** A slot needs this many pairs to be learned from. */
const SLOT_PAIRS = 20;

interface Tally {
  seen: number;
  copied: number;
}

const isTranslated = ({ seen, copied }: Tally): boolean => copied < seen / 2;

/** `known`, and after it the other characters of the sources. */
export function alphabetOf(pairs: readonly Pair[], known = ''): string {
  const characters = new Set(known);
  for (const [source] of pairs) for (const character of source) characters.add(character);
  return [...characters].join('');
}

/** Finds out from a corpus what its translators copy. Placeholders always are. */
export function learnCopying(pairs: readonly Pair[]): Copying {
  const fresh = (): Tally & { needing: number[] } => ({ seen: 0, copied: 0, needing: Array(SLOTS).fill(0) });
  const kinds = { placeholder: fresh(), number: fresh(), word: fresh() };
  const texts = new Map<string, Tally & { kind: Kind }>();
  let [length, latin] = [0, 0];
  for (const [source, target] of pairs) {
    const literals = literalsOf(source);
    const kept = new Set(literals.length > 0 ? literalsOf(target).map(({ text }) => text) : []);
    const used = { placeholder: 0, number: 0, word: 0 };
    length += source.length;
    for (const { text, kind } of literals) {
      if (kind === 'word') latin += text.length;
      if (used[kind] < SLOTS) kinds[kind].needing[used[kind]++]!++;
      const own = texts.get(text) ?? { seen: 0, copied: 0, kind };
      texts.set(text, own);
      for (const tally of [own, kinds[kind]]) {
        tally.seen++;
        if (kept.has(text)) tally.copied++;
      }
    }
  }
  const needed = (kind: Kind): number => Math.max(1, kinds[kind].needing.filter((count) => count >= SLOT_PAIRS).length);
  // Where Latin is the source's own script, its words are what there is to translate.
  const foreignWords = latin > 0 && latin < length / 3 && !isTranslated(kinds.word);
  const slots = {
    placeholder: needed('placeholder'),
    number: isTranslated(kinds.number) ? 0 : needed('number'),
    word: foreignWords ? needed('word') : 0,
  };
  const translated = [...texts]
    .filter(
      ([, tally]) => tally.kind !== 'placeholder' && slots[tally.kind] > 0 && tally.seen > 2 && isTranslated(tally),
    )
    .map(([text]) => text);
  return { slots, translated, alphabet: alphabetOf(pairs) };
}
