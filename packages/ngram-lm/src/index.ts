export { readArpa, writeArpa } from './arpa.js';
export { fromArrays, type ModelArrays, toArrays } from './arrays.js';
export type { NgramModel, State, Step } from './model.js';
export { type PackOptions, pack, unpack } from './packed.js';
export { type TrainOptions, train } from './train.js';
export { END, UNKNOWN } from './trie.js';
