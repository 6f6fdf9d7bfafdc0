export { type PinyinPiece, readPinyin } from './lattice.js';
export { hanziOf, isUsualReading, pinyinOf, pinyinSyllables, readingsOf } from './readings.js';
export { simplify } from './simplify.js';
export { spellHanzi, spellingsOf, spellPinyin } from './spelling.js';
