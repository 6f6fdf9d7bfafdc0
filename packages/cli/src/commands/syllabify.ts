import type { Command } from 'commander';
import { examples } from '../io/arguments';
import { answerEach, lineByLine } from '../io/lines';

async function run(texts: string[], { separator, json }: { separator: string; json?: boolean }): Promise<void> {
  const { hyphenate, segment } = await import('@ug/uyghur-syllabify');
  await answerEach(
    texts,
    lineByLine((text) =>
      json ? JSON.stringify(segment(text)) : hyphenate(text, { hyphen: separator, minStart: 1, minEnd: 1 }),
    ),
  );
}

export function addSyllabify(program: Command): void {
  program
    .command('syllabify')
    .description('mark the syllables of Uyghur text in Arabic, Latin or Cyrillic script')
    .argument('[text...]', 'without any, each line of standard input')
    .option('--separator <text>', 'what to put between syllables', '-')
    .option('--json', 'print the words, syllables, syllable types and offsets of each line')
    .addHelpText('after', examples('syllabify دوستلۇق', 'syllabify --separator · < book.txt'))
    .action(run);
}
