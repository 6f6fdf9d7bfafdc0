import * as v from 'valibot';
import { AGREEMENTS } from '../align/align';
import { featuresSchema, searchSchema } from '../model/manifest';
import { MAX_PHRASE_LENGTH } from '../phrases/table';
import type { TensorFlow } from '../similarity/graph';
import { SCORES } from '../similarity/network';
import type { Pair } from '../text/codec';
import { METRICS } from '../tune/metric';
import { between, finite } from '../util/validate';
import type { FolderOptions } from './folder';

const path = v.optional(v.string());

export const trainingSchema = v.pipe(
  v.strictObject({
    /** BCP 47 tags. */
    from: v.string(),
    to: v.string(),
    /** How Uyghur source words are split. `none` takes both sides as tokens separated by spaces. */
    segmentation: v.optional(v.picklist(['stem', 'syllable', 'word', 'none']), 'stem'),
    /** `backward` reads and writes from the end, which gives a different system for combination. */
    direction: v.optional(v.picklist(['forward', 'backward']), 'forward'),
    /** How closely the two directions of word alignment are trained to agree. */
    agreement: v.optional(v.picklist(AGREEMENTS), 'near'),
    /** In source tokens. */
    maxPhraseLength: v.optional(between(1, MAX_PHRASE_LENGTH), 7),
    /** Of the language model. */
    order: v.optional(between(1, 10), 5),
    ...searchSchema.entries,

    tuner: v.optional(v.picklist(['mert', 'mira']), 'mert'),
    iterations: v.optional(between(0, 100), 3),
    /** By default BLEU, or chrF for texts too short for it. */
    metric: v.optional(v.picklist(METRICS)),
    seed: v.optional(between(0, 2 ** 31 - 1), 1),
    /** Where tuning starts, by feature name as in `model.json`. */
    weights: v.optional(featuresSchema),

    /** A phrase similarity score. It needs `tensorflow`. */
    similarity: v.optional(v.picklist(SCORES)),
    /** `static` adds the score to the phrase table, and `dynamic` works it out while translating. */
    similarityFeature: v.optional(v.picklist(['static', 'dynamic']), 'dynamic'),
    /** Where its weight starts. */
    similarityWeight: v.optional(finite, 0.1),

    /** Files in Moses' formats that replace a stage. */
    alignment: path,
    phraseTable: path,
    reorderingTable: path,
    arpa: path,
  }),
  v.check((given) => !given.reorderingTable || !!given.phraseTable, 'a reordering table needs its phrase table'),
  v.check((given) => !given.arpa || given.direction === 'forward', 'an ARPA file needs the forward direction'),
);

export type Settings = v.InferOutput<typeof trainingSchema>;

export type TrainOptions = v.InferInput<typeof trainingSchema> &
  FolderOptions & {
    train: readonly Pair[];
    dev: readonly Pair[];
    /** `@tensorflow/tfjs` with a back end ready. */
    tensorflow?: TensorFlow | undefined;
  };
