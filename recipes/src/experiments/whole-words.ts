import { terms, translateName } from '@ug/org-names';

/** Uyghur words that are one token each; the rest go by syllable. */
const WHOLE_WORDS = 1200;

/** The commonest words that are translated by meaning. Names by sound stay in syllables, which they share. */
export function wholeWords(texts: readonly string[]): string[] {
  const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
  const bySound = new Set(
    terms().flatMap(({ zh, class: kind }) =>
      ['place', 'county', 'brand', 'person'].includes(kind)
        ? wordsOf(translateName(zh[0]!, { to: 'ug' })[0]!.text)
        : [],
    ),
  );
  const counts = new Map<string, number>();
  for (const text of texts) for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .filter(([word, count]) => !bySound.has(word) || count > texts.length / 400)
    .sort((a, b) => b[1] - a[1])
    .slice(0, WHOLE_WORDS)
    .map(([word]) => word);
}
