import type { PipelineOptions, Task } from '@ug/nmt-core';
import { type Command, Option } from 'commander';
import { examples, positiveInteger, repeated } from '../io/arguments';
import { answerEach } from '../io/lines';
import { readModel } from '../io/model';
import type { Answers, Job, Resources } from '../scale/jobs';
import { addScaleOptions, type Runner, type ScaleOptions, withRunner } from '../scale/runner';

interface Options
  extends Pick<PipelineOptions, 'from' | 'to' | 'system' | 'nbest' | 'gender' | 'origin'>,
    ScaleOptions {
  kind?: Task;
  model?: string;
  json?: boolean;
  glossary?: string[];
  input?: string;
  column?: string;
  sheet?: string;
  output?: string;
}

async function checkFiles(texts: string[], { input, column, sheet, output, glossary = [] }: Options): Promise<void> {
  if (input !== undefined && texts.length > 0) throw new Error('give either names or --input, not both');
  if (input === undefined && (column ?? sheet) !== undefined) throw new Error('--column and --sheet need --input');
  if (output === undefined) return;
  if (input === undefined && /\.(xls[xm]?|csv)$/i.test(output))
    throw new Error('to write a table, give one as --input');
  const { isSameFile } = await import('../io/stream-output');
  for (const path of glossary) {
    if (await isSameFile(path, output)) throw new Error(`${output} is the glossary; choose another --output`);
  }
}

function taskFor(model: Resources['model']): Task {
  if (model === undefined) return 'name';
  if (typeof model === 'string') return 'translation';
  throw new Error('a transliteration model needs --kind person or --kind place');
}

async function run(texts: string[], options: Options): Promise<void> {
  const { kind, model, json, glossary: paths, input, column, sheet, output, workers, queue, ...settings } = options;
  await checkFiles(texts, options);
  const resources = {
    model: await readModel(model),
    glossary: paths && (await (await import('../io/glossary')).readGlossary(paths)),
  };
  const task = kind ?? taskFor(resources.model);

  /** Lends `use` a runner that translates each text once. A queued job into a file goes on where it was stopped. */
  function translating<Kind extends keyof Answers>(
    answers: Kind,
    use: (runner: Runner<Answers[Kind]>) => Promise<void>,
  ): Promise<void> {
    const job: Job<Kind> = { kind: answers, task, options: settings };
    return withRunner(job, resources, { workers, queue }, async (runner) => {
      if (texts.length > 0) return use(runner);
      const once = (await import('../scale/cache')).cached(runner.answer);
      if (queue === undefined || output === undefined) return use({ ...runner, answer: once });
      const [{ withJournal }, { identify }] = await Promise.all([
        import('../scale/journal'),
        import('../scale/identity'),
      ]);
      return withJournal(`${output}.journal`, [job, identify(resources)], once, (answer) => use({ ...runner, answer }));
    });
  }

  if (input !== undefined) {
    const { prepareTable } = await import('../io/translate-table');
    const from =
      settings.from ?? (task !== 'translation' ? settings.to && (/^zh/i.test(settings.to) ? 'ug' : 'zh') : 'und');
    return translating('cells', await prepareTable({ input, column, sheet, output, from }, resources.glossary ?? []));
  }
  return translating(json ? 'json' : 'lines', async ({ answer, concurrency }) => {
    if (output === undefined) return answerEach(texts, answer, { concurrency });
    const { streamOutput } = await import('../io/stream-output');
    return streamOutput(output, (write) => answerEach(texts, answer, { concurrency, write }));
  });
}

export function addTranslate(program: Command): void {
  const command = program
    .command('translate')
    .description('translate names between Chinese and Uyghur, or any text with your own model')
    .argument('[text...]', 'the names; without any, each line of standard input')
    .option('--from <language>', 'zh or ug; by default the script decides. ug also reads Latin and Cyrillic')
    .option('--to <language>', 'zh or ug')
    .addOption(new Option('--kind <kind>', 'by default any of them').choices(['organization', 'place', 'person']))
    .option('--model <path>', 'a model that you trained')
    .addOption(
      new Option('--system <name>', 'ask one system alone, or both about every name').choices([
        'lexicon',
        'neural',
        'both',
      ]),
    )
    .option('--nbest <n>', 'print up to n candidates, separated by tabs', positiveInteger)
    .option('--json', 'print one result object a line, with confidence and candidates')
    .addOption(new Option('--gender <hint>', 'choose characters that suit a given name').choices(['male', 'female']))
    .addOption(
      new Option('--origin <hint>', 'spell a name by these conventions').choices(['uyghur', 'chinese', 'foreign']),
    )
    .option('--glossary <file>', 'your own names and terms, or an earlier output; may be repeated', repeated)
    .addOption(new Option('--input <file>', 'translate a column of an XLSX, CSV or TSV file').conflicts('json'))
    .option('--column <name>', 'its label, letter or number; by default the only column of names')
    .option('--sheet <name>', "a workbook's sheet, by name or number")
    .option('--output <file>', 'write to this file; for a table, .xlsx, .csv or .tsv')
    .addHelpText(
      'after',
      examples(
        'translate 新疆大学',
        'translate --from ug --nbest 3 "Qeshqer pédagogika instituti"',
        'translate --kind person --json < names.txt',
        'translate --input names.xlsx --column 单位名称 --output out.xlsx',
        'translate --input more.csv --glossary out.xlsx --output more-out.csv --workers 2',
      ),
    )
    .action(run);
  addScaleOptions(command);
}
