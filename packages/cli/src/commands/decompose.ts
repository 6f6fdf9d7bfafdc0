import type { Variant } from '@ug/hanzi-decompose';
import { type Command, Option } from 'commander';
import { examples, positiveInteger } from '../io/arguments';
import { answerEach, lineByLine, print, readLines } from '../io/lines';
import { checkFree, writeOutput } from '../io/output';
import { readWhole } from '../io/text';

const variantOption = (): Option =>
  new Option('--variant <language>', 'whose glyphs to describe').choices(['zh', 'ja']).default('zh');

async function printTrees(texts: string[], options: { variant: Variant; json?: boolean }): Promise<void> {
  const { decompose, renderTree, splitCharacters } = await import('@ug/hanzi-decompose');
  await answerEach(
    texts,
    lineByLine((text) => {
      const trees = splitCharacters(text.replace(/\s/g, '')).map((character) => decompose(character, options));
      if (options.json) return JSON.stringify(trees);
      return texts.length > 0 ? trees.flatMap(renderTree).join('\n') : trees.map(({ ids }) => ids).join(' ');
    }),
  );
}

interface LearnOptions {
  out: string;
  minCount: number;
  variant: Variant;
  force?: boolean;
}

async function learn(corpus: string | undefined, { out, force, ...options }: LearnOptions): Promise<void> {
  checkFree({ out, force });
  const { learnCodec, measureVocabulary } = await import('@ug/hanzi-decompose');
  const batches: string[] = [];
  for await (const lines of readLines(corpus)) batches.push(lines.join(''));
  if (!batches.some(Boolean)) throw new Error(`${corpus ?? 'standard input'} has no text to learn from`);
  const codec = learnCodec(batches, options);
  await writeOutput(out, `${JSON.stringify(codec)}\n`);
  const report = Object.entries(measureVocabulary(codec, batches));
  await print(
    report.map(
      ([when, { types, frequentTypes, tokens }]) =>
        `${when}: ${types} types, ${frequentTypes} of them seen ${codec.minCount} times or more; ${tokens} tokens`,
    ),
  );
}

async function apply(texts: string[], options: { codec: string }, command: Command): Promise<void> {
  const { formatTokens, loadCodec, parseTokens } = await import('@ug/hanzi-decompose/codec');
  const codec = await readWhole(options.codec, loadCodec);
  await answerEach(
    texts,
    lineByLine((text) =>
      command.name() === 'encode' ? formatTokens(codec.encode(text)) : codec.decode(parseTokens(text)),
    ),
  );
}

export function addDecompose(program: Command): void {
  const decompose = program
    .command('decompose')
    .description('show the parts of Chinese characters and kanji, or replace rare ones in a corpus')
    .addHelpText(
      'afterAll',
      examples(
        'decompose 榆',
        'decompose learn corpus.txt --min-count 20 --out codec.json',
        'decompose encode --codec codec.json < corpus.txt > tokens.txt',
        'decompose decode --codec codec.json < tokens.txt',
      ),
    );
  decompose
    .command('tree', { isDefault: true })
    .description("draw each character's tree")
    .argument('[text...]', 'without any, each line of standard input gives a line of description sequences')
    .addOption(variantOption())
    .option('--json', 'print the trees of each text as one array')
    .action(printTrees);
  decompose
    .command('learn')
    .description('learn a codec for the rare characters of a corpus, and report its vocabulary')
    .argument('[corpus]', 'a text file; by default standard input')
    .requiredOption('--out <file>', 'where to save the codec')
    .option('--min-count <n>', 'a character seen less often is rare', positiveInteger, 20)
    .addOption(variantOption())
    .option('--force', 'replace an existing codec')
    .action(learn);
  for (const [name, description] of [
    ['encode', 'write text as tokens separated by spaces'],
    ['decode', 'restore the text from its tokens'],
  ] as const) {
    decompose
      .command(name)
      .description(description)
      .argument('[text...]', 'without any, each line of standard input')
      .requiredOption('--codec <file>', 'a codec from `decompose learn`')
      .action(apply);
  }
}
