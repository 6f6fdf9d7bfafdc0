export type { Script } from './alphabet';
export { type ConvertOptions, convert } from './convert';
export { detectScript } from './detect';
export { type Case, type Inflection, inflect, type Possessive } from './inflect';
export { normalize } from './normalize';
export { type Analysis, stems } from './stems';
export { syllabify } from './syllabify';
