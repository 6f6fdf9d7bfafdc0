import type { RoundTripOptions } from '@ug/nmt-core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, repeated } from '../io/arguments';
import { print } from '../io/lines';
import { inOrder } from '../scale/order';
import { addScaleOptions, type ScaleOptions, withRunner } from '../scale/runner';

interface Options extends Pick<RoundTripOptions, 'system' | 'minConfidence'>, ScaleOptions {
  known?: string[];
}

function share(text: string): number {
  if (!/^(0?\.\d+|0|1(\.0*)?)$/.test(text)) throw new InvalidArgumentError('It must be a number from 0 to 1.');
  return Number(text);
}

async function run(paths: string[], { known: corpora = [], workers, queue, ...options }: Options): Promise<void> {
  const { checkReadable, readKnown, readPassages } = await import('./mine-input');
  for (const path of paths) await checkReadable(path);
  const known = await readKnown(corpora);
  const mined = new Set<string>();
  await withRunner({ kind: 'pairs', task: 'organization', options }, {}, { workers, queue }, async (runner) => {
    for (const path of paths.length > 0 ? paths : [undefined]) {
      for await (const pairs of inOrder(readPassages(path), runner.answer, runner.concurrency)) {
        const fresh = pairs.flat().filter(([zh]) => !known.has(zh) && !mined.has(zh) && mined.add(zh));
        await print(fresh.map((pair) => pair.join('\t')));
      }
    }
  });
}

export function addMine(program: Command): void {
  const command = program
    .command('mine')
    .description('find organisation names in Chinese text, and print those that translate reliably as zh<TAB>ug pairs')
    .argument('[file...]', 'plain text; without any, standard input')
    .option('--known <file>', 'skip the names in this corpus or list (TSV, CSV or XLSX); may be repeated', repeated)
    .option('--min-confidence <p>', 'keep only translations at least this sure (default: 0.8)', share)
    .addOption(new Option('--system <name>', 'ask one system alone').choices(['lexicon', 'neural']))
    .addHelpText(
      'after',
      examples('mine news.txt > pairs.tsv', 'mine --known pairs.tsv < more-news.txt > new-pairs.tsv'),
    )
    .action(run);
  addScaleOptions(command);
}
