export { LiteralMask } from '../names/mask';
export { type BackendName, useBackend } from './backend';
export type { TrainingConfig } from './config';
export { type Random, seededRandom, shuffled } from './random';
export { type Pair, type Progress, type TrainOptions, train } from './train';
