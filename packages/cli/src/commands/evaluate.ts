import type { Tokenizer } from '@ug/mt-metrics';
import { type Command, Option } from 'commander';
import { examples, positiveInteger, repeated } from '../io/arguments';
import { readCorpus } from '../io/corpus';
import { filledLength, isBlank } from '../io/corpus-rows';
import { print, readAllLines } from '../io/lines';
import { warn } from '../io/report';
import { formatScore, METRICS, type MetricName, type Output, scoreOutputs } from './evaluate-scores';

interface Options {
  reference?: string[];
  test?: string;
  model?: string[];
  from?: string;
  to?: string;
  columns?: string;
  metric: MetricName[];
  tokenize?: Tokenizer;
  lowercase?: boolean;
  samples: number;
  seed: number;
  json?: boolean;
}

interface TestSet {
  name: string;
  sources?: string[];
  references: string[][];
}

/** The lines of a file that must have `count`, apart from blank ones at its end. */
async function readCounted(path: string | undefined, { name, references }: TestSet): Promise<string[]> {
  const lines = await readAllLines(path);
  const count = references.length;
  if (lines.length >= count && lines.slice(count).every(isBlank)) return lines.slice(0, count);
  throw new Error(
    `${path ?? 'standard input'} has ${lines.length} lines but ${name} has ${count}; they must match line by line`,
  );
}

async function readTestSet({ reference, test, from, to, columns }: Options): Promise<TestSet> {
  if (test !== undefined) {
    if (!from || !to) throw new Error('--test needs --from and --to');
    const pairs = await readCorpus([test], { from, to, columns });
    return { name: test, sources: pairs.map(([source]) => source), references: pairs.map(([, target]) => [target]) };
  }
  if (!reference) throw new Error('give the right answers with --reference or --test');
  const [name, ...others] = reference as [string, ...string[]];
  const lines = await readAllLines(name);
  const set = {
    name,
    references: lines.slice(0, filledLength(lines)).map((line) => [line]),
  };
  if (set.references.length === 0) throw new Error(`${name} has no references`);
  for (const path of others) {
    // A blank line in a further file means that the sentence has one reference fewer.
    for (const [i, line] of (await readCounted(path, set)).entries()) if (!isBlank(line)) set.references[i]!.push(line);
  }
  return set;
}

async function translateWith(model: string, { sources }: TestSet, { from, to, metric }: Options): Promise<Output> {
  if (!sources) throw new Error('--model needs --test, for the texts to translate');
  const { pipeline } = await import('@ug/nmt-core');
  const translate = await pipeline('translation', { model, from, to, nbest: metric.includes('mrr') ? 10 : 1 });
  const results = await translate(sources);
  for (const [i, { error }] of results.entries()) if (error) warn(`${model}, pair ${i + 1}: ${error}`);
  return { name: model, candidates: results.map(({ candidates }) => candidates.map(({ text }) => text)) };
}

async function run(paths: string[], options: Options): Promise<void> {
  const set = await readTestSet(options);
  const outputs: Output[] = [];
  for (const path of paths.length > 0 || options.model ? paths : [undefined]) {
    const name = path ?? 'standard input';
    const lines = await readCounted(path, set);
    const ranked = options.metric.includes('mrr');
    if (!ranked && lines.some((line) => line.includes('\t'))) {
      warn(`${name}: tabs count as spaces; with --metric mrr they separate candidates`);
    }
    outputs.push({ name, candidates: lines.map((line) => (ranked ? line.split('\t') : [line])) });
  }
  for (const model of options.model ?? []) outputs.push(await translateWith(model, set, options));
  const scores = await scoreOutputs(outputs, set.references, options);
  await print(scores.map((score) => (options.json ? JSON.stringify(score) : formatScore(score, outputs.length > 1))));
}

export function addEvaluate(program: Command): void {
  program
    .command('evaluate')
    .description('score translations against references; later systems are compared with the first')
    .argument('[outputs...]', "files with a system's translation on each line; by default standard input")
    .option('--reference <file>', 'the right answers, line by line; repeat it for further ones', repeated)
    .addOption(new Option('--test <file>', 'or a corpus, whose targets are the right answers').conflicts('reference'))
    .option('--from <language>', 'the source language of --test')
    .option('--to <language>', 'its target language')
    .option('--columns <a,b>', 'the languages of its first two columns (default: source, target)')
    .option('--model <folder>', 'translate --test with this model; repeat it to compare models', repeated)
    .addOption(
      new Option('--metric <names...>', 'with mrr, a line holds candidates separated by tabs')
        .choices(METRICS)
        .default(['bleu', 'chrf', 'exact']),
    )
    .addOption(
      new Option('--tokenize <name>', "BLEU's tokeniser; by default the references' script decides").choices([
        '13a',
        'zh',
        'char',
        'none',
      ]),
    )
    .option('--lowercase', 'BLEU ignores case')
    .option('--samples <n>', 'of the paired bootstrap', positiveInteger, 1000)
    .option('--seed <n>', 'of the paired bootstrap', positiveInteger, 12345)
    .option('--json', 'print one object a score')
    .addHelpText(
      'after',
      examples(
        'evaluate output.zh --reference test.zh',
        'evaluate baseline.zh new.zh --reference a.zh --reference b.zh --metric bleu',
        'evaluate --model model --test test.tsv --from ug --to zh',
        'evaluate nbest.txt --reference names.zh --metric exact mrr',
      ),
    )
    .action(run);
}
