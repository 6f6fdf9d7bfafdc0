// train.sample.yaml explains every key.
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { InputError } from '../errors';
import { architectureSchema, decodingSchema, unitsSchema } from '../model/manifest';
import type { Architecture } from '../network/architecture';
import { MAX_TOKENS } from '../neural-translator';
import { integer, validate } from '../validate';
import { DEFAULT_SIZES, PRESET_NAMES, PRESETS } from './presets';

const share = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
const count = integer(1, 2 ** 31);

/** An object whose unknown keys are refused with the nearest known one. */
function section<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input, received }) =>
    expected === 'never'
      ? `unknown key; did you mean ${closest(String(input), Object.keys(entries))}?`
      : `expected keys with values, but found ${received}`,
  );
}

const sideSchema = (bpeDropout: number, wordDropout: number) =>
  v.optional(
    section({
      units: v.optional(unitsSchema, ['bpe']),
      minCount: v.optional(count, 2),
      merges: v.optional(integer(0, 100_000)),
      words: v.optional(v.array(v.string())),
      bpeDropout: v.optional(share, bpeDropout),
      wordDropout: v.optional(share, wordDropout),
    }),
    {},
  );

const configSchema = section({
  preset: v.optional(v.picklist(PRESET_NAMES)),
  architecture: v.optional(
    section({
      type: v.optional(v.picklist(['transformer', 'gnmt', 'luong'])),
      width: v.optional(v.number()),
      heads: v.optional(v.number()),
      feedForward: v.optional(v.number()),
      encoderLayers: v.optional(v.number()),
      decoderLayers: v.optional(v.number()),
    }),
  ),
  source: sideSchema(0.05, 0),
  target: sideSchema(0, 0.05),
  copy: v.optional(v.boolean(), true),
  lexicalStart: v.optional(v.boolean(), true),
  maxLength: v.optional(integer(2, MAX_TOKENS), 256),
  updates: v.optional(count),
  epochs: v.optional(count),
  batchTokens: v.optional(integer(1, 100_000)),
  learningRate: v.optional(v.pipe(v.number(), v.gtValue(0))),
  warmup: v.optional(count),
  cooldown: v.optional(share, 0.6),
  weightDecay: v.optional(share, 0.15),
  labelSmoothing: v.optional(share, 0.1),
  dropout: v.optional(share, 0.05),
  metric: v.optional(v.picklist(['bleu', 'chrf', 'exact'])),
  validateEvery: v.optional(count),
  patience: v.optional(count, 6),
  average: v.optional(integer(1, 20), 3),
  decoding: v.optional(section(v.partial(decodingSchema).entries), {}),
  precision: v.optional(v.picklist(['int8', 'float32']), 'int8'),
  bfloat16: v.optional(v.boolean(), true),
  seed: v.optional(integer(0, 2 ** 31), 1),
});

export type TrainingConfig = v.InferInput<typeof configSchema>;
export type Settings = v.InferOutput<typeof configSchema>;

const refuse = (problem: string): Error => new InputError(`bad training config: ${problem}`);

/** Checks a config, and fills it from its preset and the defaults. Keys that depend on the corpus may stay empty. */
export function parseConfig(config: unknown): Settings {
  if (Array.isArray(config)) throw refuse('expected keys with values, but found a list');
  const own = config as TrainingConfig;
  const preset = PRESETS[validate(configSchema, own, refuse).preset ?? 'small'];
  const merged: TrainingConfig = { ...preset, ...own };
  for (const key of ['architecture', 'source', 'target', 'decoding'] as const) {
    if (preset[key]) Object.assign(merged, { [key]: { ...preset[key], ...own[key] } });
  }
  const settings = validate(configSchema, merged, refuse);
  architectureOf(settings);
  return settings;
}

export function architectureOf({ architecture = {} }: Settings): Architecture {
  const { type = 'transformer', width, encoderLayers, decoderLayers } = architecture;
  const own = type === 'transformer' ? architecture : { width, encoderLayers, decoderLayers };
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  return validate(architectureSchema, { ...DEFAULT_SIZES[type], ...Object.fromEntries(given), type }, (problem) =>
    refuse(`architecture: ${problem}`),
  );
}
