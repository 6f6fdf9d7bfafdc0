// Fits the weights of the organisation names' confidence to the model-labelled tuning names, and prints them
// with their cross-validated quality. Argument: the data folder.
import { parseArgs } from 'node:util';
import { pipeline } from '@ug/nmt-core';
import { cleanName } from '@ug/org-names';
import { type Evidence, evidenceOf } from '../../../packages/nmt-core/src/names/confidence';
import { tuningNames } from './sources';

type Weights = Evidence & { bias: number };

interface Example {
  /** The evidence, negated, and 1 for the bias. */
  features: number[];
  right: number;
}

/** So few names cannot fix seven weights alone: each is drawn towards a guess, and none may be negative. */
const PRIOR: Weights = { bias: 3, rivals: 1.5, surprise: 0.5, joins: 0.2, sounds: 1, transcriptions: 2, faults: 4 };
const PRIOR_STRENGTH = 2;
const FOLDS = 10;
const KEYS = Object.keys(PRIOR) as (keyof Weights)[];

const chanceOf = ({ features }: Example, weights: readonly number[]): number =>
  1 / (1 + Math.exp(-features.reduce((sum, feature, i) => sum + feature * weights[i]!, 0)));

function fit(examples: readonly Example[]): number[] {
  let weights = Object.values(PRIOR);
  for (let step = 0; step < 3000; step++) {
    const errors = examples.map((example) => example.right - chanceOf(example, weights));
    weights = weights.map((weight, i) => {
      const slope = examples.reduce((sum, { features }, j) => sum + errors[j]! * features[i]!, 0);
      return Math.max(0, weight + 0.0003 * (slope - PRIOR_STRENGTH * (weight - PRIOR[KEYS[i]!])));
    });
  }
  return weights;
}

const [data] = parseArgs({ allowPositionals: true }).positionals;
if (!data) throw new Error('give the data folder as the argument');
const rows = tuningNames(data);

for (const [from, to] of [
  ['zh', 'ug'],
  ['ug', 'zh'],
] as const) {
  const results = await (await pipeline('organization', { from }))(rows.map((row) => row[from][0]!));
  const examples = results.map(({ source, text, candidates }, i): Example => {
    const evidence = evidenceOf({ text: cleanName(source, from), to }, candidates[0]!);
    return {
      features: KEYS.map((key) => (key === 'bias' ? 1 : -evidence[key])),
      right: Number(rows[i]![to].includes(text)),
    };
  });
  const folds = Array.from({ length: FOLDS }, (_, fold) => fit(examples.filter((_, i) => i % FOLDS !== fold)));
  const ranked = examples
    .map((example, i) => ({ ...example, chance: chanceOf(example, folds[i % FOLDS]!) }))
    .sort((a, b) => b.chance - a.chance);
  const [surer, other] = [ranked.slice(0, ranked.length / 2), ranked.slice(ranked.length / 2)].map((half) =>
    ((100 * half.filter(({ right }) => right).length) / half.length).toFixed(1),
  );
  console.log(
    `${to}: { ${fit(examples)
      .map((weight, i) => `${KEYS[i]}: ${weight.toFixed(2)}`)
      .join(', ')} },`,
  );
  console.log(`  // cross-validated: the surer half is ${surer}% right, the other ${other}%`);
}
