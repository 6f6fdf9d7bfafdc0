// What the experiments share: their arguments, and runs that are kept so that a second start goes on.
// --data FOLDER --work FOLDER [--corpus FOLDER] [--backend NAME] [--updates N] [--only RUN]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Estimate, type MetricOptions, pairedBootstrap } from '@ug/mt-metrics';
import { loadTranslator } from '@ug/nmt-core';
import { type BackendName, type Plan, type TrainOptions, train, type Validation } from '@ug/nmt-core/train';
import writeFileAtomic from 'write-file-atomic';

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { data: text, work: text, corpus: text, backend: text, updates: text, only: text },
});

export function folder(name: 'data' | 'work' | 'corpus'): string {
  if (values[name] === undefined) throw new Error(`give --${name}`);
  return values[name];
}

export interface Run extends Pick<TrainOptions, 'pairs' | 'dev' | 'from' | 'to' | 'config'> {
  /** Texts for the finished model to translate. */
  sources: string[][];
}

interface Outcome extends Pick<Plan, 'vocabulary' | 'parameters'> {
  /** The median time of an update. */
  seconds: number;
  /** The translations of each list of `sources`. */
  outputs: string[][];
}

type Length = Pick<Validation, 'update' | 'epoch'>;

const lengthOf = (out: string): Length =>
  JSON.parse(readFileSync(join(out, 'metrics.jsonl'), 'utf8').trim().split('\n').at(-1)!);

/** Trains a model, unless that is done. With `--only`, every other run is skipped, so that runs can go side by side. */
export async function outcomeOf(name: string, describe: () => Run): Promise<(Outcome & Length) | undefined> {
  if (values.only !== undefined && values.only !== name) return undefined;
  const out = join(folder('work'), name);
  const saved = `${out}.json`;
  const { sources, config, ...corpus } = describe();
  const updates = Number(values.updates ?? config!.updates);
  if (!existsSync(saved)) {
    const times: number[] = [];
    let plan: Plan | undefined;
    await train({
      ...corpus,
      out,
      config: { ...config, updates, validateEvery: updates },
      backend: values.backend as BackendName | undefined,
      resume: true,
      onStart: (started) => {
        plan = started;
      },
      onProgress({ update, loss }) {
        times.push(performance.now() / 1000);
        if (update % 100 === 0) console.error(`${name}: update ${update} of ${updates}, loss ${loss.toFixed(3)}`);
      },
    });
    const translator = await loadTranslator(out);
    const steps = times.slice(1).map((time, i) => time - times[i]!);
    const outcome: Outcome = {
      vocabulary: plan!.vocabulary,
      parameters: plan!.parameters,
      seconds: steps.sort((a, b) => a - b)[steps.length >> 1] ?? 0,
      outputs: sources.map((texts) => translator.translate(texts, { nbest: 1 }).map(([best]) => best?.text ?? '')),
    };
    await writeFileAtomic(saved, JSON.stringify(outcome));
  }
  const length = lengthOf(out);
  if (length.update !== updates)
    throw new Error(`${out} was trained for ${length.update} updates, not ${updates}; give another --work`);
  return values.only === undefined ? { ...length, ...JSON.parse(readFileSync(saved, 'utf8')) } : undefined;
}

export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

/** A system's score and its difference from the baseline's, each with its 95% interval. */
export function compare(
  baseline: string[],
  system: string[],
  references: string[][],
  options: MetricOptions,
): Record<'score' | 'gain', string> {
  const number = (value: number): string => value.toFixed(1).replace('-', '−');
  const shown = ({ score, interval }: Estimate): string => `${number(score)} (${interval.map(number).join(' to ')})`;
  const comparison = pairedBootstrap(baseline, system, references, options);
  return { score: shown(comparison.system), gain: shown(comparison.difference) };
}
