import common from '../tables/common.txt';
import rare from '../tables/rare.txt';
import { createLibrary } from './library';

export * from './shared';
export const {
  /** The first-level parts of one character, in writing order; the character itself if it has none. */
  components,
  /** The first level of one character as an ideographic description sequence, such as `⿰木俞`. */
  describe,
  /** The whole tree of one character. */
  decompose,
  /** The characters that have every given part at some depth, as often as it is given; common ones first. */
  charactersWith,
  /** The first of `composeAll`, if there is one. */
  compose,
  /** The characters that fit a description written at any depth; exact wordings first, then common characters. */
  composeAll,
  /** Every ideograph of the table, common ones first. */
  allCharacters,
  /** Learns a code for each rare character of a corpus, reading it once. */
  learnCodec,
} = createLibrary(common, rare);
