export { loadNameModel, type NameModel, type NameTrainingOptions, saveNameModel, trainNameModel } from './custom.js';
export { NameError } from './input.js';
export { confidenceOf, isListed, type TransliterateOptions, transliterate } from './transliterate.js';
export type { Candidate, Gender, Hints, Kind, Language, NamePair, Origin } from './types.js';
