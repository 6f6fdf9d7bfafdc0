import * as v from 'valibot';
import { MAX_DISTORTION } from '../search/coverage';
import { between, finite } from '../util/validate';

export const MANIFEST_FILE = 'model.json';
export const MODEL_TYPE = 'phrase-based';
export const FORMAT_VERSION = 1;

export const searchSchema = v.object({
  pops: v.optional(between(1, 100_000), 100),
  beam: v.optional(between(1, 10_000), 30),
  distortionLimit: v.optional(between(0, MAX_DISTORTION), 12),
  tableLimit: v.optional(between(1, 10_000), 20),
});

export const featuresSchema = v.record(v.string(), v.array(finite));

/** A stage's file is named by the stage and a hash of all that it was made from. */
export const STAGE_FILE = /^(text|corpus|alignment|phrases|word-order|language-model|similarity)-[0-9a-f]{16}\.bin$/;
const file = v.pipe(v.string(), v.regex(STAGE_FILE, 'this is not the name of a model file'));

export const manifestSchema = v.object({
  type: v.literal(MODEL_TYPE, 'this is not a phrase-based model'),
  formatVersion: v.literal(FORMAT_VERSION, `this release reads format version ${FORMAT_VERSION}; upgrade it`),
  from: v.string(),
  to: v.string(),
  search: searchSchema,
  weights: featuresSchema,
  /** The last three serve only to export the model, or to train another from it. */
  files: v.object({
    text: file,
    phrases: file,
    languageModel: file,
    wordOrder: v.optional(file),
    similarity: v.optional(file),
    corpus: v.optional(file),
    alignment: v.optional(file),
    staticSimilarity: v.optional(file),
  }),
  /** How many pairs were used and left out, and the tuning set's score. An imported model has none. */
  training: v.optional(v.object({ pairs: finite, skipped: finite, metric: v.string(), score: finite })),
});

/** What `model.json` holds. */
export type Manifest = v.InferOutput<typeof manifestSchema>;
