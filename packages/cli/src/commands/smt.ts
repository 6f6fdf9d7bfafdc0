import type { SearchOptions } from '@ug/smt-combine';
import type { ExportOptions, FolderOptions, Progress, TrainOptions } from '@ug/smt-combine/train';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, positiveInteger } from '../io/arguments';
import { addCorpusOptions, type CorpusFiles, readCorpus } from '../io/corpus';
import { answerEach, lineByLine, print } from '../io/lines';
import { loadLibrary } from './train-library';

function number(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text))) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

const choice = (flags: string, description: string, ...choices: string[]): Option =>
  new Option(flags, description).choices(choices);
const onProgress = ({ stage, message }: Progress): void => console.error(`${stage}: ${message}`);

async function train({ columns, ...options }: CorpusFiles & Omit<TrainOptions, 'train' | 'dev'>): Promise<void> {
  const { trainModel } = await import('@ug/smt-combine/train');
  const dev = await readCorpus(options.dev, { ...options, columns });
  const pairs = await readCorpus(options.train, { ...options, columns });
  if (options.similarity) {
    await (await loadLibrary()).useBackend();
    options.tensorflow = await import('@tensorflow/tfjs');
  }
  const { training } = (await trainModel({ ...options, train: pairs, dev, onProgress })).manifest;
  console.error(
    `saved ${options.out}: ${training!.metric} ${training!.score.toFixed(2)} on ${options.dev.join(' and ')}`,
  );
}

async function writeNbest(
  texts: string[],
  { model: folder, nbest, ...search }: { model: string; nbest: number } & Partial<SearchOptions>,
): Promise<void> {
  const [{ formatNbest }, { openModel }] = await Promise.all([
    import('@ug/smt-combine'),
    import('@ug/smt-combine/train'),
  ]);
  const model = await openModel(folder, search);
  let sentence = 0;
  const answer = lineByLine((text) => formatNbest(sentence, model.translate(text, { nbest })).join('\n'));
  await answerEach(texts, (batch) =>
    batch.map((text) => {
      const { line, error } = answer([text])[0]!;
      // A sentence that fails keeps its place in the list.
      const [empty] = formatNbest(sentence++, [{ text: '', score: 0 }]);
      return { line: line || empty!, error };
    }),
  );
}

function addSearchOptions(command: Command, note: (value: number) => string): Command {
  return command
    .option('--pops <n>', `extensions scored for each stack; more is slower ${note(100)}`, positiveInteger)
    .option('--beam <n>', `hypotheses kept in each stack ${note(30)}`, positiveInteger)
    .option('--distortion-limit <n>', `the longest jump; 0 keeps the source order ${note(12)}`, number)
    .option('--table-limit <n>', `translations tried for each phrase ${note(20)}`, positiveInteger);
}

function addTrain(smt: Command): void {
  const command = addCorpusOptions(smt.command('train'))
    .description('train and tune a model from raw text; run it again to resume')
    .requiredOption('--out <folder>', 'where to save the model')
    .option('--force', 'replace a finished model')
    .option('--reuse <folder>', "take over another model's stages where data and options agree")
    .addOption(
      choice(
        '--segmentation <kind>',
        'how to split Uyghur source words; none for tokenised text (default: stem)',
        'stem',
        'syllable',
        'word',
        'none',
      ),
    )
    .addOption(
      choice('--direction <way>', 'the end that sentences are read from (default: forward)', 'forward', 'backward'),
    )
    .addOption(
      choice(
        '--agreement <kind>',
        'between the two directions of word alignment (default: near)',
        'near',
        'exact',
        'none',
      ),
    )
    .option('--max-phrase-length <n>', 'in source tokens (default: 7)', positiveInteger)
    .option('--order <n>', 'of the language model (default: 5)', positiveInteger)
    .addOption(choice('--tuner <name>', 'how weights are tuned (default: mert)', 'mert', 'mira'))
    .addOption(
      choice('--metric <name>', 'what to tune for (default: bleu, or chrf for short texts)', 'bleu', 'chrf', 'exact'),
    )
    .option('--iterations <n>', 'of tuning (default: 3)', number)
    .option('--seed <n>', 'of tuning (default: 1)', number)
    .addOption(choice('--similarity <score>', 'add a neural phrase similarity', 'bilinear', 'cosine'))
    .addOption(
      choice(
        '--similarity-feature <kind>',
        'store it in the table, or work it out while translating (default: dynamic)',
        'static',
        'dynamic',
      ),
    )
    .option('--similarity-weight <x>', 'where its weight starts (default: 0.1)', number)
    .option('--alignment <file>', 'use this Pharaoh alignment')
    .option('--phrase-table <file>', 'use this Moses phrase table')
    .option('--reordering-table <file>', 'and this msd-bidirectional-fe table')
    .option('--arpa <file>', 'use this language model');
  addSearchOptions(command, (value) => `(default: ${value})`)
    .addHelpText(
      'after',
      examples(
        'smt train --train train.tsv --dev dev.tsv --from ug --to zh --out base',
        'smt train --train train.tsv --dev dev.tsv --from ug --to zh --out cosine --similarity cosine --reuse base',
        'translate --model base < source.txt',
      ),
    )
    .action(train);
}

export function addSmt(program: Command): void {
  const smt = program
    .command('smt')
    .description('train phrase-based models, and exchange them with Moses')
    .addHelpText('after', examples('smt train --train train.tsv --dev dev.tsv --from ug --to zh --out base'));
  addTrain(smt);
  const nbest = smt
    .command('nbest')
    .description("write a Moses n-best list, with each translation's features")
    .argument('[text...]', 'without any, each line of standard input')
    .requiredOption('--model <folder>', 'a phrase-based model')
    .option('--nbest <n>', 'translations for each sentence', positiveInteger, 100);
  addSearchOptions(nbest, () => "(default: the model's)")
    .addHelpText('after', examples('smt nbest --model base < source.txt > base.nbest'))
    .action(writeNbest);
  smt
    .command('export')
    .description("write a model's tables, language model, corpus and alignment in Moses' formats")
    .requiredOption('--model <folder>', 'a phrase-based model')
    .requiredOption('--out <folder>', 'where to write the files')
    .option('--gzip', 'compress them')
    .option('--force', 'replace files of the same names')
    .addHelpText('after', examples('smt export --model base --out moses --gzip'))
    .action(async ({ model, out, ...options }: { model: string; out: string } & ExportOptions) => {
      await print(await (await import('@ug/smt-combine/train')).exportMoses(model, out, options));
    });
  smt
    .command('import')
    .description('make a model from a Moses model; it takes and gives tokens separated by spaces')
    .argument('<ini>', 'its moses.ini')
    .requiredOption('--from <language>', 'the source language, as a BCP 47 tag')
    .requiredOption('--to <language>', 'the target language')
    .requiredOption('--out <folder>', 'where to save the model')
    .option('--force', 'replace a finished model')
    .addHelpText('after', examples('smt import mert-work/moses.ini --from ug --to zh --out imported'))
    .action(async (ini: string, options: FolderOptions & { from: string; to: string }) => {
      await (await import('@ug/smt-combine/train')).importMoses(ini, { ...options, onProgress });
    });
}
