import { pinyinSyllables } from './readings.js';
import { spellingsOf } from './spelling.js';

/** Rows of a Uyghur spelling and, between spaces, how many syllables are customarily spelled so, those, and the rest. */
export function syllablesBySpelling(): string {
  const pairs = pinyinSyllables().flatMap((syllable) =>
    spellingsOf(syllable).map((spelling, rank) => ({ syllable, spelling, customary: rank === 0 })),
  );
  const rows = Array.from(
    Map.groupBy(pairs, ({ spelling }) => spelling),
    ([spelling, group]) => {
      const [customary, rest] = [group.filter((pair) => pair.customary), group.filter((pair) => !pair.customary)];
      return `${spelling}\t${customary.length} ${[...customary, ...rest].map(({ syllable }) => syllable).join(' ')}\n`;
    },
  );
  return rows.join('');
}
