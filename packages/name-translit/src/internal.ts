// What the recipes and the benchmarks need. It is built, but neither exported nor published.
export { NameError, prepare } from './input.js';
export { femaleShare } from './origins/gender.js';
export { savePairModel, splitPairModel } from './pairs/saved.js';
export { trainPairModel } from './pairs/train.js';
export { byPosition } from './pairs/views.js';
export { phrasesOf } from './phrases.js';
export { explain, spellOut } from './semantic.js';
export { TABLES } from './shipped-tables.js';
export { traditionsFrom } from './traditions.js';
