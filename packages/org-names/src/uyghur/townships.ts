// Writers spell a township in many ways, and townships share names. Its county tells which of a dozen it is.
import { spellHanzi } from '@ug/name-translit/pinyin';
import { distance } from 'fastest-levenshtein';
import countyTownships from '../../data/county-townships.tsv?lazy';
import { cached } from '../cached';
import { chineseIndex } from '../chinese/lookup';
import { type Edge, type Lattice, Piece } from '../grammar/piece';
import { rowsOf } from '../rows';
import { lettersOf } from './spelling';
import type { Token } from './tokens';

/** Less than any other place's, so that the county's own township wins over its namesake. */
const TOWNSHIP_COST = 3;
/** For each letter that differs, up to this share of them. */
const LETTER_COST = 2.5;
const TOLERANCE = 0.4;
const MOST_WORDS = 3;
/** The most words between a county and its township: قازاق ئاپتونوم ناھىيەسى. */
const LEVEL_WORDS = 3;
const TOWNSHIP_LEVEL = /^(?:بازىرى|بازارلىق|يېزىسى|يېزىلىق)$/;
const COUNTY_LEVEL = /^(?:ناھىي|شەھ|رايون)/;

interface Spelling {
  zh: string;
  letters: string;
}

let counties: ReadonlyMap<string, string> | undefined;

/** The lexicon's spellings of a county's townships, and their pinyin. */
const spellingsIn = /* @__PURE__ */ cached((county): Spelling[] => {
  counties ??= new Map(rowsOf(countyTownships()) as [string, string][]);
  return (counties.get(county)?.split('|') ?? []).flatMap((zh) => {
    const edges: Edge[] = [];
    chineseIndex().addTerms(zh, 0, edges);
    const listed = edges.flatMap(({ pieces, end }) => (end === zh.length ? pieces : []));
    const plain = listed.filter((piece) => !piece.object && piece.form !== 'possessed');
    return [...plain.map(({ ug }) => ug), spellHanzi(zh)].map((ug) => ({ zh, letters: lettersOf(ug) }));
  });
});

/** The places that end shortly before the level at `level`. */
function placesBefore(lattice: Lattice, level: number): string[] {
  return lattice
    .slice(0, level)
    .flat()
    .flatMap(({ pieces: [place], end }) =>
      end <= level && end > level - LEVEL_WORDS && place!.class === 'place' ? place!.zh : [],
    );
}

/** Reads the words between a county of Xinjiang and "town" or "township" as the nearest of that county's own. */
export function addTownships(tokens: readonly Token[], lattice: Lattice): void {
  const end = tokens.findIndex(({ text }) => TOWNSHIP_LEVEL.test(text));
  const level = tokens.findLastIndex(({ text }, at) => at < end - 1 && COUNTY_LEVEL.test(text));
  if (level < 0 || end - level - 1 > MOST_WORDS) return;
  const words = tokens.slice(level + 1, end);
  if (!words.every(({ isWord }) => isWord)) return;
  const ug = words.map(({ text }) => text).join(' ');
  const letters = lettersOf(ug);
  const pieces = placesBefore(lattice, level)
    .flatMap(spellingsIn)
    .flatMap((spelling) => {
      const errors = distance(letters, spelling.letters);
      const near = errors <= TOLERANCE * Math.max(letters.length, spelling.letters.length);
      return near ? new Piece(spelling.zh, ug, 'place', TOWNSHIP_COST + LETTER_COST * errors) : [];
    });
  if (pieces.length > 0) lattice[level + 1]!.push({ pieces, end, cost: 0 });
}
