import * as v from 'valibot';
import { InputError } from '../errors';
import { architectureSchema, unitsSchema } from '../model/manifest';
import { integer, validate } from '../validate';

const share = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
const count = integer(1, 2 ** 31);

const vocabularySchema = v.optional(
  v.strictObject({
    units: v.optional(unitsSchema, ['character']),
    minCount: v.optional(count, 1),
    words: v.optional(v.array(v.string())),
  }),
  {},
);

const configSchema = v.strictObject({
  architecture: v.optional(architectureSchema, {
    type: 'transformer',
    width: 192,
    heads: 4,
    feedForward: 512,
    encoderLayers: 3,
    decoderLayers: 2,
  }),
  source: vocabularySchema,
  target: vocabularySchema,
  updates: v.optional(count, 10_000),
  /** Source and target tokens in a batch, with padding. */
  batchTokens: v.optional(count, 2000),
  learningRate: v.optional(v.pipe(v.number(), v.gtValue(0)), 0.002),
  /** Updates over which the learning rate rises from 0. */
  warmup: v.optional(count, 400),
  /** The last share of the updates, over which it falls to 0. */
  cooldown: v.optional(share, 0.5),
  labelSmoothing: v.optional(share, 0.1),
  dropout: v.optional(share, 0.1),
  /** Updates between validations, each of which also writes a checkpoint. */
  validateEvery: v.optional(count, 500),
  precision: v.optional(v.picklist(['int8', 'float32']), 'int8'),
  seed: v.optional(integer(0, 2 ** 31), 1),
});

export type TrainingConfig = v.InferInput<typeof configSchema>;
export type Settings = v.InferOutput<typeof configSchema>;

export function parseConfig(config: unknown): Settings {
  return validate(configSchema, config, (problem) => new InputError(`bad training config: ${problem}`));
}

export function learningRateAt(update: number, { learningRate, warmup, updates, cooldown }: Settings): number {
  return learningRate * Math.min(1, update / warmup, (updates - update + 1) / (cooldown * updates));
}
