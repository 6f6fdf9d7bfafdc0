import { basename } from 'node:path';
import type { BackendName, TrainingConfig } from '@ug/nmt-core/train';
import { type Command, Option } from 'commander';
import { examples, positiveInteger } from '../io/arguments';
import { addCorpusOptions, type CorpusFiles, readCorpus } from '../io/corpus';
import { causeOf } from '../io/report';
import { readWhole } from '../io/text';
import { type Library, loadLibrary } from './train-library';

interface Options extends CorpusFiles, Pick<TrainingConfig, 'preset' | 'updates' | 'seed'> {
  out: string;
  config?: string;
  initial?: string;
  resume?: boolean;
  force?: boolean;
  backend?: BackendName;
  credit?: string[];
}

const MAX_CONFIG_LENGTH = 2 ** 20;

async function readConfig(path: string, { parseConfig }: Library): Promise<TrainingConfig> {
  const { parse } = await import('yaml');
  const configOf = (text: string): TrainingConfig => {
    try {
      const config: TrainingConfig = parse(text) ?? {};
      parseConfig(config);
      return config;
    } catch (error) {
      // The parser follows its message with an excerpt.
      throw new Error(causeOf(error).split(':\n')[0]);
    }
  };
  return readWhole(path, configOf, MAX_CONFIG_LENGTH);
}

async function run(options: Options): Promise<void> {
  const { from, to, out, initial, resume, force, backend, preset, updates, seed } = options;
  const library = await loadLibrary();
  const config = {
    ...(options.config !== undefined && (await readConfig(options.config, library))),
    ...(preset && { preset }),
    ...(updates && { updates }),
    ...(seed && { seed }),
  };
  library.parseConfig(config);
  const dev = await readCorpus(options.dev, options);
  const pairs = await readCorpus(options.train, options);
  const about = { data: options.train.map((path) => basename(path)).join(', '), credits: options.credit ?? [] };
  const display = new (await import('./train-display')).TrainingDisplay(backend === undefined);

  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stop.abort());
  try {
    const result = await library.train({
      ...{ pairs, dev, from, to, out, config, about, initial, resume, force, backend },
      signal: stop.signal,
      onStart: (plan) => display.start(plan, pairs.length),
      onProgress: (progress) => display.update(progress),
    });
    const early = result.stoppedEarly ? `; stopped early at update ${result.updates}` : '';
    display.finish(
      `saved ${out}: ${result.metric} ${result.score.toFixed(2)} on ${options.dev.join(' and ')} (${result.signature})${early}`,
    );
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
    display.finish(`stopped with a checkpoint in ${out}; the same command with --resume goes on`);
    process.exitCode = 130;
  } finally {
    display.finish();
  }
}

export function addTrain(program: Command): void {
  addCorpusOptions(program.command('train'))
    .description('train a neural translation model from raw text')
    .requiredOption('--out <folder>', 'where to save the model, its checkpoint, metrics log and learning curve')
    .option('--config <file>', 'YAML or JSON; train.sample.yaml in @ug/nmt-core explains each key')
    .option('--preset <name>', 'small (the default), tiny, wumaier-transformer, wumaier-gnmt or zhang-luong')
    .option('--updates <n>', 'how long to train (default: 4400, or 60 epochs if that is less)', positiveInteger)
    .option('--seed <n>', 'of the weights, batches and dropout (default: 1)', positiveInteger)
    .option('--initial <model>', 'fine-tune this model folder, or "organization" for the shipped model')
    .option('--resume', 'go on from the last checkpoint')
    .addOption(new Option('--force', 'replace a model in the folder').conflicts('resume'))
    .addOption(
      new Option('--backend <name>', 'by default tensorflow where it loads, else wasm').choices([
        'tensorflow',
        'wasm',
        'webgpu',
      ]),
    )
    .option('--credit <text...>', 'whom model.json credits for the corpus')
    .addHelpText(
      'after',
      examples(
        'train --train train.tsv --dev dev.tsv --from ug --to zh --out model',
        'train --train train.ja train.zh --dev dev.ja dev.zh --from ja --to zh --preset zhang-luong --out model',
        'train --train names.tsv --dev dev.tsv --from zh --to ug --columns ug,zh --initial organization --out tuned',
        'translate --model model < source.txt',
      ),
    )
    .action(run);
}
