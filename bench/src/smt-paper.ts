// The experiments of Wang et al. on Uyghur to Chinese, and a combination of systems that differ more. Models and their
// lists stay in the work folder, so a second run goes on where the first stopped.
// Usage: npx tsx bench/src/smt-paper.ts DATA_FOLDER WORK_FOLDER diverse [RUNS] | derived [RUNS] | sweep [WEIGHT…]
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@ug/nmt-core/train';
import { combine, formatNbest, type Hypothesis, type Lists, readNbest, tuneCombiner } from '@ug/smt-combine';
import { openText, type TrainOptions, writeText } from '@ug/smt-combine/train';
import { bleuOf, gain, modelIn, readPairs, referencesOf } from './smt-common';

const [data = '', work = '', experiment = '', ...rest] = process.argv.slice(2);

type Options = Partial<TrainOptions>;
/** A system's n-best lists. */
type Output = Record<'dev' | 'test', Hypothesis[][]>;

const SEEDS = Array.from({ length: Number(rest[0] ?? 3) }, (_, i) => i + 1);
const WEIGHTS = rest.length > 0 ? rest.map(Number) : Array.from({ length: 10 }, (_, i) => i / 10);
const NBEST = 50;
const DERIVED: Record<string, Options> = {
  baseline: {},
  'bilinear-static': { similarity: 'bilinear', similarityFeature: 'static' },
  'bilinear-dynamic': { similarity: 'bilinear' },
  'cosine-static': { similarity: 'cosine', similarityFeature: 'static' },
  'cosine-dynamic': { similarity: 'cosine' },
};
const DIVERSE: Record<string, Options> = {
  baseline: {},
  'exact-backward': { agreement: 'exact', direction: 'backward' },
  independent: { agreement: 'none' },
  'syllable-backward': { segmentation: 'syllable', direction: 'backward' },
  word: { segmentation: 'word' },
};

const sets = { dev: readPairs(data, 'dev'), test: readPairs(data, 'test') };
const firsts = (lists: Hypothesis[][]): string[] => lists.map((list) => list[0]?.text ?? '');
const row = (...cells: (string | number)[]): void =>
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |`);

/** Trains a system, taking over the stages of the first of `relatives` that is finished. */
async function train(name: string, options: Options, ...relatives: string[]): ReturnType<typeof modelIn> {
  const reuse = relatives.map((each) => join(work, each)).find((folder) => existsSync(join(folder, 'model.json')));
  const tensorflow = options.similarity && (await useBackend().then(() => import('@tensorflow/tfjs')));
  return modelIn(join(work, name), data, { ...options, tensorflow, reuse });
}

async function outputOf(name: string, options: Options, seed: number): Promise<Output> {
  const path = (set: string): string => join(work, `${name}-${seed}.${set}.nbest`);
  if (!existsSync(path('test'))) {
    const relatives = [`${name}-1`, `${options.similarity}-static-1`, 'baseline-1'];
    const model = await train(`${name}-${seed}`, { ...options, seed }, ...relatives);
    for (const [set, pairs] of Object.entries(sets)) {
      const listOf = (source: string): Hypothesis[] =>
        model.translate(source, { nbest: NBEST }).map(({ text, score }) => ({ text, score }));
      await writeText(
        path(set),
        pairs.flatMap(([source], s) => formatNbest(s, listOf(source))),
      );
    }
  }
  return { dev: await readNbest(openText(path('dev'))), test: await readNbest(openText(path('test'))) };
}

const sentencesOf = (outputs: Output[], set: keyof Output): Lists[] =>
  sets[set].map((_, s) => outputs.map((output) => output[set][s]!));

function combined(outputs: Output[], seed?: number): string[] {
  const combiner =
    seed === undefined
      ? undefined
      : tuneCombiner(sentencesOf(outputs, 'dev'), referencesOf(sets.dev), { to: 'zh', seed });
  return firsts(sentencesOf(outputs, 'test').map((lists) => combine(lists, combiner)));
}

/** Each system alone, then the combination as each is added. A gain's interval is that of the first run. */
async function compare(systems: Record<string, Options>, seeds: number[]): Promise<void> {
  const runs: Output[][] = seeds.map(() => []);
  const report = (label: string, texts: string[][]): void => {
    const scores = texts.map((each) => bleuOf(each, sets.test));
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    row(label, ...scores, mean, gain(firsts(runs[0]![0]!.test), texts[0]!, sets.test));
  };
  for (const [name, options] of Object.entries(systems)) {
    for (const [i, seed] of seeds.entries()) runs[i]!.push(await outputOf(name, options, seed));
    report(
      name,
      runs.map((outputs) => firsts(outputs.at(-1)!.test)),
    );
  }
  for (const [count, name] of Object.keys(systems).entries()) {
    report(
      `+ ${name}`,
      runs.map((outputs, i) => combined(outputs.slice(0, count + 1), seeds[i])),
    );
  }
  report(
    'all, by minimum Bayes risk',
    runs.map((outputs) => combined(outputs)),
  );
}

async function sweep(): Promise<void> {
  for (const weight of WEIGHTS) {
    const scores: number[] = [];
    for (const similarity of ['bilinear', 'cosine'] as const) {
      const model = await train(
        `${similarity}-from-${weight}`,
        { similarity, similarityWeight: weight },
        `${similarity}-dynamic-1`,
        'baseline-1',
      );
      const texts = sets.test.map(([source]) => model.translate(source)[0]!.text);
      scores.push(model.manifest.training!.score, bleuOf(texts, sets.test));
    }
    row(weight, ...scores);
  }
}

if (experiment === 'diverse') await compare(DIVERSE, SEEDS);
else if (experiment === 'derived') await compare(DERIVED, SEEDS);
else if (experiment === 'sweep') await sweep();
else throw new Error('Usage: smt-paper.ts DATA_FOLDER WORK_FOLDER diverse [RUNS] | derived [RUNS] | sweep [WEIGHT…]');
