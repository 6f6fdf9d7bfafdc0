import type { Script } from '@ug/uyghur-syllabify';
import { type Command, Option } from 'commander';
import { examples } from '../io/arguments';
import { answerEach, lineByLine } from '../io/lines';

const SCRIPTS: readonly Script[] = ['arabic', 'latin', 'cyrillic'];

async function run(texts: string[], options: { to: Script; from?: Script }): Promise<void> {
  const { convert } = await import('@ug/uyghur-syllabify');
  await answerEach(
    texts,
    lineByLine((text) => convert(text, options)),
  );
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write Uyghur text in another script')
    .argument('[text...]', 'without any, each line of standard input')
    .addOption(new Option('--to <script>', 'the script to write').choices(SCRIPTS).makeOptionMandatory())
    .addOption(new Option('--from <script>', 'by default it is detected in each line').choices(SCRIPTS))
    .addHelpText('after', examples('convert --to latin شىنجاڭ', 'convert --from latin --to arabic < letter.txt'))
    .action(run);
}
