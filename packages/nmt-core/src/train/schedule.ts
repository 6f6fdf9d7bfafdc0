import type { Settings } from './config';

/** Without `updates` or `epochs`, training ends at whichever of these comes first. */
const DEFAULT_UPDATES = 4400;
const DEFAULT_EPOCHS = 60;

export interface Schedule {
  updates: number;
  learningRate: number;
  warmup: number;
  cooldown: number;
  validateEvery: number;
}

/** A small corpus gets small batches, so that an epoch still has some updates. */
export function batchTokensFor(settings: Settings, corpusTokens: number): number {
  return settings.batchTokens ?? Math.max(256, Math.min(4000, Math.round(corpusTokens / 32)));
}

export function scheduleFor(settings: Settings, epochBatches: number, fineTuning: boolean): Schedule {
  const open = settings.updates === undefined && settings.epochs === undefined;
  const updates = open
    ? Math.min(DEFAULT_UPDATES, DEFAULT_EPOCHS * epochBatches)
    : Math.min(settings.updates ?? Infinity, (settings.epochs ?? Infinity) * epochBatches);
  return {
    updates,
    learningRate: settings.learningRate ?? (fineTuning ? 0.001 : 0.003),
    warmup: settings.warmup ?? Math.min(300, Math.ceil(updates / 10)),
    cooldown: settings.cooldown,
    validateEvery: settings.validateEvery ?? Math.max(50, Math.ceil(updates / 16)),
  };
}

/** Rises from 0 over the warm-up, and falls to 0 over the cool-down. */
export function learningRateAt(update: number, { learningRate, warmup, updates, cooldown }: Schedule): number {
  return learningRate * Math.min(1, update / warmup, (updates - update + 1) / (cooldown * updates));
}
