export {
  type Combined,
  type Combiner,
  type CombinerOptions,
  checkCombiner,
  combine,
  type Lists,
  tuneCombiner,
} from './combine/combine';
export type { Hypothesis } from './combine/consensus';
export type { TextFile } from './formats/moses';
export { formatNbest, readNbest } from './formats/nbest';
export type { ReadFile } from './model/load';
export type { Manifest } from './model/manifest';
export { loadModel, type PhraseModel, type TranslateOptions, type Translation } from './model/model';
export type { UnknownWordHook } from './search/decoder';
export type { Features } from './search/features';
export type { SearchOptions } from './search/stacks';
