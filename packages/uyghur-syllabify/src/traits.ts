import harmonyEndings from '../data/harmony-endings.tsv';
import stemEndings from '../data/stem-endings.tsv';

export const HARMONIES = ['regular', 'front', 'back'] as const;
export const STEM_CHANGES = ['regular', 'raising', 'fixed', 'dropping', 'doubling'] as const;

/** Which vowel a suffix takes. `regular` follows the stem's last vowel other than ى and ې. */
export type Harmony = (typeof HARMONIES)[number];

/**
 * What a suffix does to the stem:
 * - `regular`: ا or ە rises to ى when its syllable opens, unless it is the first (مەكتەپ → مەكتىپى);
 * - `raising`: it rises to ې, as in most native monosyllables and their compounds (باش → بېشى);
 * - `fixed`: nothing (كىتاب → كىتابى);
 * - `dropping`: the last vowel goes (ئورۇن → ئورنى);
 * - `doubling`: the last consonant doubles (ھەق → ھەققى).
 */
export type StemChange = (typeof STEM_CHANGES)[number];

/** What a noun's spelling does not show. Each is looked up by the noun's ending unless given. */
export interface Traits {
  harmony?: Harmony | undefined;
  stemChange?: StemChange | undefined;
}

/** Makes a look-up by longest ending from lines of a value, a tab and an ending. `^` marks a word's start. */
function byEnding<Value extends string>(table: string): (word: string) => Value | 'regular' {
  let values: Map<string, Value> | undefined;
  let longest = 0;
  return (word) => {
    if (!values) {
      values = new Map();
      for (const line of table.trim().split('\n')) {
        const [value, ending = ''] = line.split('\t');
        values.set(ending, value as Value);
        longest = Math.max(longest, ending.length);
      }
    }
    const marked = `^${word}`;
    for (let start = Math.max(0, marked.length - longest); start < marked.length; start++) {
      const value = values.get(marked.slice(start));
      if (value) return value;
    }
    return 'regular';
  };
}

export const harmonyOf = /* @__PURE__ */ byEnding<Harmony>(harmonyEndings);
export const stemChangeOf = /* @__PURE__ */ byEnding<StemChange>(stemEndings);
