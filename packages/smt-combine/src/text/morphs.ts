import { stems, syllabify } from '@ug/uyghur-syllabify';
import { tally } from '../util/vocabulary';

/** Starts every suffix token. The tokeniser splits it from letters, so no word can pass for a suffix. */
const SUFFIX = '+';
const SHORTEST_STEM = 3;
/** An ending counts if it makes this many words out of other words. */
const FEWEST_STEMS = 15;

export const isUyghurWord = (token: string): boolean => /^[ئ-ە]+$/.test(token);

/** What the corpus says about Uyghur words. */
export interface Morphs {
  /** How often each word occurs. */
  words: [string, number][];
  /** For each common ending, the number of words that it turns into another word. */
  endings: [string, number][];
  /** The tokens of each of `words`, joined by spaces. Without them, the words are analysed as they come. */
  splits?: string[];
}

/** Each way to read a word as a stem and an ending, where the ending may have raised the stem's last vowel. */
function* cuts(word: string): Generator<[string, string]> {
  for (let end = word.length - 1; end >= SHORTEST_STEM; end--) {
    const [stem, ending] = [word.slice(0, end), word.slice(end)];
    yield [stem, ending];
    const raised = stem.search(/[ىې][^اەوۇۆۈېى]?$/);
    if (raised > 0) for (const vowel of 'اە') yield [stem.slice(0, raised) + vowel + stem.slice(raised + 1), ending];
  }
}

export function learnMorphs(words: Map<string, number>): Morphs {
  const endings = new Map<string, number>();
  for (const word of words.keys()) for (const [stem, ending] of cuts(word)) if (words.has(stem)) tally(endings, ending);
  const morphs = { words: [...words], endings: [...endings].filter(([, count]) => count >= FEWEST_STEMS) };
  const split = createStemmer(morphs);
  return { ...morphs, splits: morphs.words.map(([word]) => split(word).join(' ')) };
}

/** Spells the harmonic and voiced variants of an ending alike. */
function endingToken(ending: string): string {
  return SUFFIX + ending.replace(/ە/g, 'ا').replace(/[ۇۈ]/g, 'ى').replace(/[قكگ]/g, 'غ').replace(/^ت/, 'د');
}

/**
 * Makes the function that splits a word into a stem that the corpus has and suffix tokens. The plural and the third
 * person's possessive get no token: they mostly have no translation.
 */
export function createStemmer(morphs: Morphs): (word: string) => string[] {
  const ids = new Map(morphs.words.map(([word], id) => [word, id]));
  const endings = new Map(morphs.endings);
  const count = (word: string): number => (ids.has(word) ? morphs.words[ids.get(word)!]![1] : 0);
  const split = (word: string): string[] => {
    if (morphs.splits && ids.has(word)) return morphs.splits[ids.get(word)!]!.split(' ');
    const noun = stems(word).reduce((best, each) =>
      each.stem.length >= SHORTEST_STEM && count(each.stem) > count(best.stem) ? each : best,
    );
    if (noun.stem !== word) {
      const tags = [noun.attributive && 'attributive', noun.possessive !== '3' && noun.possessive, noun.case];
      return [...split(noun.stem), ...tags.filter(Boolean).map((tag) => SUFFIX + tag)];
    }
    let best: [string, string] | undefined;
    let most = 0;
    for (const [stem, ending] of cuts(word)) {
      const evidence = count(stem) > count(word) ? Math.log(1 + count(stem)) * (endings.get(ending) ?? 0) : 0;
      if (evidence > most) [best, most] = [[stem, ending], evidence];
    }
    if (best) return [...split(best[0]), endingToken(best[1])];
    if (count(word) > 0) return [word];
    // An unseen word is read as a known one that makes up most of it.
    for (const [stem] of cuts(word))
      if (stem.length >= Math.max(5, word.length / 2) && count(stem) > 0) return split(stem);
    return [word];
  };
  return split;
}

/** A word's first two syllables and the onset of the third, and the rest as a suffix. */
export function splitBySyllable(word: string): string[] {
  const syllables = syllabify(word);
  if (syllables.length <= 2) return [word];
  return [syllables[0]! + syllables[1]! + syllables[2]![0], endingToken(syllables.at(-1)!)];
}
