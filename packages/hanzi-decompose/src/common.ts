// The same functions over the common characters alone, for small bundles.
import common from '../tables/common.txt';
import { createLibrary } from './library';

export * from './shared';
export const { components, describe, decompose, charactersWith, compose, composeAll, allCharacters, learnCodec } =
  createLibrary(common);
