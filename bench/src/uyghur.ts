// Measures the accuracy and size of @ug/uyghur-syllabify.
// Usage: npx tsx bench/src/uyghur.ts DATA_FOLDER [--only accuracy|size] [--errors]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { convert, normalize, type Script, syllabify, syllableType } from '@ug/uyghur-syllabify';
import { build } from 'esbuild';
import { frequentNouns, scoreInflection } from './uyghur-inflection';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, errors: { type: 'boolean' } },
});
if (positionals.length !== 1) throw new Error('Usage: uyghur.ts DATA_FOLDER [--only accuracy|size] [--errors]');

function rows(file: string): [string, string][] {
  const lines = readFileSync(join(positionals[0]!, 'uyghur', file), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => line.split('\t') as [string, string]);
}

const counts = new Map(rows('words.tsv').map(([word, count]) => [word, Number(count)]));
const words = [...counts.keys()];
const sentences = rows('sentences-arabic-latin.tsv');

function report(name: string, right: number, total: number, errors: readonly unknown[] = []): void {
  console.log(`${name}: ${((100 * right) / total).toFixed(2)}% (${right} of ${total})`);
  if (options.errors) for (const error of errors) console.log(`  ${error}`);
}

function share<Item>(name: string, items: readonly Item[], isRight: (item: Item) => boolean): void {
  const errors = items.filter((item) => !isRight(item));
  report(name, items.length - errors.length, items.length, errors);
}

function accuracy(): void {
  share('Hard syllable cases', rows('syllables-dev.tsv'), ([word, splits]) =>
    splits.split('|').includes(syllabify(word).join('-')),
  );
  const types = new Set('V VC CV CVC VCC CVCC CCV CCVC CCVCC CVV CVVC CCCV'.split(' '));
  share('Words made of the twelve types', words, (word) =>
    syllabify(word).every((slice) => slice === '-' || types.has(syllableType(slice))),
  );
  for (const script of ['latin', 'cyrillic'] satisfies Script[]) {
    const there = (word: string): string => convert(word, { to: script });
    share(`Round trip through ${script}`, words, (word) => convert(there(word), { to: 'arabic' }) === word);
    share(`Same syllables in ${script}`, words, (word) => {
      const shape = (text: string): string => syllabify(text).map(syllableType).join();
      return shape(there(word)) === shape(word);
    });
  }
  const latin = (word: string): string => convert(word, { to: 'latin' });
  share(
    'Words with an apostrophe, read back without it',
    words.filter((word) => latin(word).includes("'")),
    (word) => convert(latin(word).replaceAll("'", ''), { to: 'arabic' }) === word,
  );
  const tokens = sentences.flatMap(([arabic, typed]) => {
    const [left, right] = [normalize(arabic).match(/[ئ-ە]+/g) ?? [], typed.match(/[a-zëöü]+/gi) ?? []];
    return left.length === right.length ? left.map((word, i) => [word, right[i]!] as const) : [];
  });
  share("The treebank's Latin words, to Arabic", tokens, ([word, typed]) => convert(typed, { to: 'arabic' }) === word);

  const nouns = frequentNouns(counts, 2000);
  const { total, listed, commonest, errors } = scoreInflection(counts, nouns);
  report(`Forms of ${nouns.length} nouns spelled as listed`, listed, total, errors);
  report('Forms in the commonest listed spelling', commonest, total);
  const rules = scoreInflection(counts, nouns, { harmony: 'regular', stemChange: 'regular' });
  report('Forms spelled as listed, without the ending tables', rules.listed, rules.total);
}

async function size(): Promise<void> {
  for (const names of ['{ syllabify }', '{ convert }', '*']) {
    const { outputFiles } = await build({
      stdin: {
        contents: `export ${names} from '@ug/uyghur-syllabify';`,
        resolveDir: fileURLToPath(new URL('.', import.meta.url)),
      },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    console.log(`Bundle of ${names}: ${gzipSync(outputFiles[0]!.contents).length} bytes gzipped`);
  }
}

for (const [name, measure] of Object.entries({ accuracy, size })) {
  if ((options.only ?? name) === name) await measure();
}
