import { SCRIPTS, type Script } from './alphabet';
import { checkChoice } from './options';
import { read } from './read';
import { syllabify } from './syllabify';
import { syllableType } from './syllable-type';
import { outsideAddresses, runs } from './words';

export interface HyphenateOptions {
  /** What to put at each break. @defaultValue the soft hyphen, U+00AD */
  hyphen?: string | undefined;
  /** The fewest letters before a word's first break; hamza is not counted. @defaultValue 2 */
  minStart?: number | undefined;
  /** The fewest letters after its last break. @defaultValue 2 */
  minEnd?: number | undefined;
  /** Break only words in this script, to spare English ones in Arabic-script text. @defaultValue all three */
  script?: Script | undefined;
}

const SOFT_HYPHEN = '\u00AD';

/**
 * Marks where the words of a text may break across lines. Web addresses, and words that already have a soft
 * hyphen, are left as they are.
 *
 * @example hyphenate('ئانىلار', { hyphen: '-' }) // 'ئانى-لار'
 */
export function hyphenate(text: string, options: HyphenateOptions = {}): string {
  checkChoice('script', options.script, SCRIPTS);
  for (const name of ['minStart', 'minEnd'] as const) {
    const letters = options[name] ?? 0;
    if (!(letters >= 0)) throw new RangeError(`${name} must be a number of letters, not ${letters}.`);
  }
  return outsideAddresses(text, (part) =>
    Array.from(runs(read(part)), ({ start, end, script }) => {
      const piece = part.slice(start, end);
      const breakable = script && script === (options.script ?? script) && !piece.includes(SOFT_HYPHEN);
      return breakable ? hyphenateWord(piece, options) : piece;
    }).join(''),
  );
}

function hyphenateWord(word: string, { hyphen = SOFT_HYPHEN, minStart = 2, minEnd = 2 }: HyphenateOptions): string {
  const syllables = syllabify(word);
  const lengths = syllables.map((syllable) => syllableType(syllable).length);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  let before = 0;
  return syllables
    .map((syllable, i) => {
      const breaks = i > 0 && before >= minStart && total - before >= minEnd;
      before += lengths[i]!;
      return breaks ? hyphen + syllable : syllable;
    })
    .join('');
}
