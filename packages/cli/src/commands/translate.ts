import type { PipelineOptions, Task, Translation } from '@ug/nmt-core';
import { type Command, Option } from 'commander';
import { examples, positiveInteger } from '../io/arguments';
import { answerEach } from '../io/lines';

interface Options extends Pick<PipelineOptions, 'from' | 'to' | 'system' | 'nbest' | 'gender' | 'origin'> {
  kind?: Task;
  model?: string;
  json?: boolean;
}

function format(result: Translation, { json, nbest }: Options): string {
  if (json) return JSON.stringify(result);
  const texts = nbest === undefined ? [result.text] : result.candidates.map(({ text }) => text);
  return texts.map((text) => text.replace(/[\t\r\n]/g, ' ')).join('\t');
}

async function run(texts: string[], options: Options): Promise<void> {
  const { kind, json: _, ...settings } = options;
  const { pipeline } = await import('@ug/nmt-core');
  const translate = await pipeline(kind ?? (settings.model === undefined ? 'name' : 'translation'), settings);
  await answerEach(texts, async (batch) =>
    (await translate(batch)).map((result) => ({ line: format(result, options), error: result.error })),
  );
}

export function addTranslate(program: Command): void {
  program
    .command('translate')
    .description('translate names between Chinese and Uyghur, or any text with your own model')
    .argument('[text...]', 'the names; without any, each line of standard input')
    .option('--from <language>', 'zh or ug; by default the script decides. ug also reads Latin and Cyrillic')
    .option('--to <language>', 'zh or ug')
    .addOption(new Option('--kind <kind>', 'by default any of them').choices(['organization', 'place', 'person']))
    .option('--model <path>', 'a model that you trained')
    .addOption(new Option('--system <name>', 'ask one system alone').choices(['lexicon', 'neural']))
    .option('--nbest <n>', 'print up to n candidates, separated by tabs', positiveInteger)
    .option('--json', 'print one result object a line, with confidence and candidates')
    .addOption(new Option('--gender <hint>', 'choose characters that suit a given name').choices(['male', 'female']))
    .addOption(
      new Option('--origin <hint>', 'spell a name by these conventions').choices(['uyghur', 'chinese', 'foreign']),
    )
    .addHelpText(
      'after',
      examples(
        'translate 新疆大学',
        'translate --from ug --nbest 3 "Qeshqer pédagogika instituti"',
        'translate --kind person --json < names.txt',
      ),
    )
    .action(run);
}
