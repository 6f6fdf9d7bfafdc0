import { statSync } from 'node:fs';
import type { CombinerOptions, Hypothesis, Lists } from '@ug/smt-combine';
import { type Command, Option } from 'commander';
import { examples, positiveInteger } from '../io/arguments';
import { addLanguageOptions, type CorpusOptions, readCorpus } from '../io/corpus';
import { print, readAllLines, readLines } from '../io/lines';
import { checkFree, writeOutput } from '../io/output';
import { warn } from '../io/report';
import { readWhole } from '../io/text';

/** The entries that a model gives for each sentence. */
const NBEST = 50;

const isModel = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

async function listsOf(path: string, sources: readonly string[]): Promise<Hypothesis[][]> {
  if (isModel(path)) {
    const { pipeline } = await import('@ug/nmt-core');
    const results = await (await pipeline('translation', { model: path, nbest: NBEST }))(sources);
    for (const [i, { error }] of results.entries()) if (error) warn(`${path}, sentence ${i + 1}: ${error}`);
    return results.map(({ candidates }) => candidates);
  }
  const { readNbest } = await import('@ug/smt-combine');
  if (/\.gz$/i.test(path)) return readNbest((await import('@ug/smt-combine/train')).openText(path));
  return readNbest({ name: path, lines: readLines(path) });
}

/** Each sentence's lists, from files and from models, which translate the sources. */
async function gather(
  systems: readonly string[],
  sources?: { name: string; texts: readonly string[] },
): Promise<Lists[]> {
  const all: Hypothesis[][][] = [];
  for (const path of systems) all.push(await listsOf(path, sources?.texts ?? []));
  const count = sources?.texts.length ?? Math.min(...all.map(({ length }) => length));
  for (const [i, lists] of all.entries()) {
    // Empty lines at the end of a file do no harm.
    if (lists.length >= count && lists.slice(count).every((list) => list.length === 0)) continue;
    const other = sources?.name ?? systems[all.findIndex(({ length }) => length === count)];
    throw new Error(`${systems[i]} has ${lists.length} sentences, but ${other} has ${count}`);
  }
  return Array.from({ length: count }, (_, s) => all.map((lists) => lists[s]!));
}

async function select(
  systems: string[],
  { weights, nbest, json }: { weights?: string; nbest: number; json?: boolean },
): Promise<void> {
  const { checkCombiner, combine } = await import('@ug/smt-combine');
  const combiner =
    weights === undefined
      ? undefined
      : await readWhole(weights, (text) => checkCombiner(JSON.parse(text), systems.length));
  const sources = systems.some(isModel) ? { name: 'standard input', texts: await readAllLines() } : undefined;
  for (const lists of await gather(systems, sources)) {
    const candidates = combine(lists, combiner).slice(0, nbest);
    const texts = candidates.map(({ text }) => text.replace(/[\t\r\n]/g, ' '));
    await print([json ? JSON.stringify({ text: candidates[0]?.text ?? '', candidates }) : texts.join('\t')]);
  }
}

async function tune(
  systems: string[],
  options: CorpusOptions & CombinerOptions & { dev: string[]; out: string; force?: boolean },
): Promise<void> {
  const { dev, out, to, metric, seed } = options;
  checkFree(options);
  const { tuneCombiner } = await import('@ug/smt-combine');
  const [name, pairs] = [dev.join(' and '), await readCorpus(dev, options)];
  const sentences = await gather(systems, { name, texts: pairs.map(([source]) => source) });
  const combiner = tuneCombiner(
    sentences,
    pairs.map(([, reference]) => reference),
    { to, metric, seed },
  );
  await writeOutput(out, `${JSON.stringify(combiner)}\n`);
  console.error(`saved ${out}: ${combiner.tuning!.metric} ${combiner.tuning!.score.toFixed(2)} on ${name}`);
}

const SYSTEMS = 'model folders, or files: Moses n-best lists, the output of translate --json, or plain translations';

export function addCombine(program: Command): void {
  const help = examples(
    'combine base backward neural < source.txt',
    'combine moses.nbest.gz neural.jsonl other.txt',
    'combine tune base backward --dev dev.tsv --from ug --to zh --out weights.json',
    'combine base backward --weights weights.json < source.txt',
  );
  const command = program
    .command('combine')
    .description("choose among several systems' translations by their consensus")
    .addHelpText('afterAll', help);
  command
    .command('select', { isDefault: true })
    .description('print the best translation of each sentence; models translate standard input')
    .argument('<systems...>', SYSTEMS)
    .option(
      '--weights <file>',
      'from `combine tune`, for the same systems in the same order (default: minimum Bayes risk)',
    )
    .option('--nbest <n>', 'print up to n candidates, separated by tabs', positiveInteger, 1)
    .option('--json', 'print one object a line, with scores and the systems that proposed each candidate')
    .action(select);
  addLanguageOptions(command.command('tune'))
    .description('tune the weights of a combination by MERT')
    .argument('<systems...>', SYSTEMS)
    .requiredOption(
      '--dev <files...>',
      'held-out pairs: a TSV, CSV or XLSX file, or two files with a text on each line',
    )
    .requiredOption('--out <file>', 'where to save the weights')
    .addOption(
      new Option('--metric <name>', 'what to tune for (default: bleu, or chrf for short texts)').choices([
        'bleu',
        'chrf',
        'exact',
      ]),
    )
    .option('--seed <n>', 'of the random restarts (default: 1)', positiveInteger)
    .option('--force', 'replace existing weights')
    .action(tune);
}
