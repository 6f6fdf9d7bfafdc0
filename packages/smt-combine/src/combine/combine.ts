import * as v from 'valibot';
import { dot } from '../search/features';
import { mert } from '../tune/mert';
import { chooseMetric, METRICS, type MetricName } from '../tune/metric';
import { Pool, type Reference } from '../tune/pool';
import { Random } from '../util/random';
import { between, finite, validate } from '../util/validate';
import { EXPECTED_BLEU, type Hypothesis, poolLists, SYSTEMS } from './consensus';

const TYPE = 'combination';
const FORMAT_VERSION = 1;

const combinerSchema = v.pipe(
  v.object({
    type: v.literal(TYPE, 'these are not the weights of a combination'),
    formatVersion: v.literal(FORMAT_VERSION, `this release reads format version ${FORMAT_VERSION}; upgrade it`),
    /** What each system's scores are multiplied by. */
    scales: v.array(v.pipe(finite, v.minValue(0))),
    weights: v.array(finite),
    /** How it did on the tuning set. */
    tuning: v.optional(v.object({ metric: v.string(), score: finite })),
  }),
  v.check(
    ({ scales, weights }) => weights.length === SYSTEMS + 2 * scales.length,
    'there are too few weights or too many',
  ),
);

/** Tuned weights for systems in a fixed order. It is plain JSON. */
export type Combiner = v.InferOutput<typeof combinerSchema>;

export interface Combined extends Hypothesis {
  /** The places, from 0, of the systems that proposed it. A blend of their wordings has none. */
  systems: number[];
}

/** One sentence's n-best list from each system. */
export type Lists = readonly (readonly Hypothesis[])[];

const listsSchema = v.array(v.array(v.object({ text: v.string(), score: finite })));

/** Minimum Bayes risk: the expected BLEU alone counts. */
const riskWeights = (systems: number): number[] =>
  Array.from({ length: SYSTEMS + 2 * systems }, (_, i) => Number(i === EXPECTED_BLEU));

/** Checks that a value, such as a parsed file, is a combiner for this many systems. */
export function checkCombiner(value: unknown, systems: number): Combiner {
  const combiner = validate(combinerSchema, value, '');
  if (combiner.scales.length !== systems)
    throw new RangeError(`the weights were tuned for ${combiner.scales.length} systems, not ${systems}`);
  return combiner;
}

/**
 * Pools one sentence's lists and ranks them, best first. Without a combiner it selects by minimum Bayes risk. With one,
 * a blend of the systems' wordings competes too.
 */
export function combine(lists: Lists, combiner?: Combiner): Combined[] {
  const { scales, weights } = combiner
    ? checkCombiner(combiner, lists.length)
    : { scales: lists.map(() => 1), weights: riskWeights(lists.length) };
  return poolLists(validate(listsSchema, lists, 'bad list'), scales, combiner !== undefined)
    .map(({ text, features, systems }) => ({ text, score: dot(weights, features), systems }))
    .sort((a, b) => b.score - a.score);
}

export interface CombinerOptions {
  /** The target language, which decides how BLEU splits text. */
  to: string;
  /** By default BLEU, or chrF for texts too short for it. */
  metric?: MetricName | undefined;
  /** @defaultValue 1 */
  seed?: number | undefined;
}

const optionsSchema = v.strictObject({
  to: v.string(),
  metric: v.optional(v.picklist(METRICS)),
  seed: v.optional(between(0, 2 ** 31 - 1), 1),
});

const MEAN_GAP = 0.5;
/** Weights close to minimum Bayes risk hold up best on new text. Distant ones must be this many points better. */
const CLEAR_LEAD = 1;

/** Scores come in any unit. This scale puts a system's second entry a set distance behind its first, on average. */
function scaleOf(lists: Lists): number {
  const gaps = lists
    .filter((list) => list.length > 1)
    .map((list) => list.map(({ score }) => score).sort((a, b) => b - a));
  const total = gaps.reduce((sum, [first, second]) => sum + first! - second!, 0);
  return total > 0 ? (MEAN_GAP * gaps.length) / total : 1;
}

/** Tunes a combiner by MERT. `sentences[i]` holds each system's list for the source of `references[i]`. */
export function tuneCombiner(
  sentences: readonly Lists[],
  references: readonly Reference[],
  options: CombinerOptions,
): Combiner {
  const { to, seed, metric: name } = validate(optionsSchema, options, 'bad option');
  if (sentences.length !== references.length)
    throw new RangeError(`${sentences.length} sentences but ${references.length} references`);
  const systems = sentences[0]?.length;
  if (!systems || sentences.some((lists) => lists.length !== systems))
    throw new RangeError('each sentence needs a list from each system');
  for (const [s, lists] of sentences.entries()) validate(listsSchema, lists, `bad list for sentence ${s + 1}`);
  const scales = Array.from({ length: systems }, (_, system) => scaleOf(sentences.map((lists) => lists[system]!)));
  const metric = chooseMetric(references, to, name);
  const pool = new Pool(references, metric);
  const start = riskWeights(systems);
  sentences.forEach((lists, s) => {
    const pooled = poolLists(lists, scales, true);
    pool.add(s, pooled.length > 0 ? pooled : [{ text: '', features: start }]);
  });
  const random = new Random(seed);
  const near = mert(pool, start, random, { restarts: 5, reach: 0.05 });
  const far = mert(pool, start, random, { restarts: 3, reach: 2 });
  const weights = pool.score(far) > pool.score(near) + CLEAR_LEAD ? far : near;
  return {
    type: TYPE,
    formatVersion: FORMAT_VERSION,
    scales,
    weights,
    tuning: { metric: metric.name, score: pool.score(weights) },
  };
}
