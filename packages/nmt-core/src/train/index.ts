export { LiteralMask } from '../names/mask';
export { type BackendName, useBackend } from './backend';
export { parseConfig, type TrainingConfig } from './config';
export type { Plan, Progress, TrainingResult, TrainOptions } from './options';
export type { Pair } from './pair';
export { type Random, seededRandom, shuffled } from './random';
export type { Validation } from './store';
export { train } from './train';
