import type { Command } from 'commander';
import { examples } from '../io/arguments';
import { checkFree, writeOutput } from '../io/output';
import { blaming, warn } from '../io/report';

interface Options {
  train: string;
  out: string;
  sheet?: string;
  force?: boolean;
}

/** Beyond this many, rows that are left out are only counted. */
const MAX_WARNINGS = 10;

async function train({ train: path, out, sheet, force }: Options): Promise<void> {
  const [{ saveNameModel, trainNameModel }, { readTable }, { isSameFile }, { namePairs }] = await Promise.all([
    import('@ug/name-translit'),
    import('../io/table'),
    import('../io/stream-output'),
    import('./translit-pairs'),
  ]);
  if (await isSameFile(path, out)) throw new Error(`${out} holds the training pairs; choose another --out`);
  checkFree({ out, force });
  const { name, rows } = await readTable(path, sheet);
  const pairs = blaming(name, () => namePairs(rows));
  let skipped = 0;
  const onSkip = (index: number, error: Error): void => {
    if (++skipped <= MAX_WARNINGS) warn(`${name}, row ${pairs[index]!.row}: left out. ${error.message}`);
  };
  await writeOutput(out, saveNameModel(blaming(name, () => trainNameModel(pairs, { onSkip }))));
  console.error(`Learned from ${pairs.length - skipped} of ${pairs.length} pairs, and wrote ${out}.`);
}

export function addTranslit(program: Command): void {
  program
    .command('translit')
    .description('models that spell personal and place names by sound')
    .addHelpText('after', examples('translit train --train names.xlsx --out names.json'))
    .command('train')
    .description('learn to spell names both ways from your own pairs')
    .requiredOption(
      '--train <file>',
      'an XLSX, CSV or TSV file with a column of Uyghur names, one of Chinese names and, optionally, one of genders',
    )
    .requiredOption('--out <file>', 'where to write the model; it holds the pairs, so keep it as private as they are')
    .option('--sheet <name>', "a workbook's sheet, by name or number")
    .option('--force', 'replace an existing model')
    .addHelpText(
      'after',
      examples(
        'translit train --train names.xlsx --out names.json',
        'translate --kind person --model names.json ئادىل',
      ),
    )
    .action(train);
}
