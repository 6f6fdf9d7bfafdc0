// Measures the coverage, codec, size and speed of @ug/hanzi-decompose.
// Usage: npx tsx bench/src/hanzi.ts DATA_FOLDER [--peer HANZI_FOLDER] [--only coverage|codec|size|speed]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import {
  allCharacters,
  canonical,
  components,
  describe,
  formatTokens,
  learnCodec,
  loadCodec,
  measureVocabulary,
  parseTokens,
} from '@ug/hanzi-decompose';
import { build } from 'esbuild';
import { compareSpeed } from './hanzi-speed';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, only: { type: 'string' } },
});

function rows(file: string): string[][] {
  const lines = readFileSync(join(positionals[0]!, file), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => line.split('\t'));
}

const column = (file: string, index: number): string[] => rows(file).map((row) => row[index]!);
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}% (${part} of ${whole})`;

function range(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i));
}

function coverage(): void {
  const all = allCharacters();
  const blocks = { 'U+4E00–9FFF': range(0x4e00, 0x9fff), 'Extension B': range(0x20000, 0x2a6df), 'Whole table': all };
  for (const [name, characters] of Object.entries(blocks)) {
    const split = characters.filter((character) => components(character).length > 1);
    console.log(`${name}, split into parts: ${percent(split.length, characters.length)}`);
  }
  const differing = all.filter((character) => describe(character) !== describe(character, { variant: 'ja' }));
  console.log(`With a Japanese variant: ${differing.length}`);

  // The paper's table does not keep writing order, and numbers characters that have the same parts.
  const bag = (parts: readonly string[]): string => parts.map(canonical).sort().join('');
  for (const variant of ['zh', 'ja'] as const) {
    const split = rows(`hanzi/paper-table-${variant}.tsv`)
      .map(([character, parts = '']) => ({ character: character!, parts: [...parts.replace(/[\d\s]/g, '')] }))
      .filter(({ parts }) => parts.length > 1);
    const same = split.filter(({ character, parts }) => bag(components(character, { variant })) === bag(parts));
    console.log(`Same parts as the paper's ${variant} table, where it splits: ${percent(same.length, split.length)}`);
  }
}

function codec(): void {
  const corpora = [
    { file: 'ug-zh/train.tsv', index: 1, variant: 'zh', others: ['ug-zh/train.tsv', 'ug-zh/flores-devtest.tsv'] },
    { file: 'ja-zh/train.tsv', index: 0, variant: 'ja', others: ['ja-zh/train.tsv', 'ja-zh/test.tsv'] },
  ] as const;
  for (const { file, index, variant, others } of corpora) {
    const lines = column(file, index);
    const learned = loadCodec(JSON.stringify(learnCodec(lines, { minCount: 20, variant })));
    for (const [stage, size] of Object.entries(measureVocabulary(learned, lines))) {
      const frequent = percent(size.frequentTypes, size.types);
      console.log(`${file}, ${variant}, ${stage}: ${size.tokens} tokens; types seen 20 times or more: ${frequent}`);
    }
    const { codes } = learned.toJSON();
    const shared = codes.filter(([character, head]) => components(character, { variant }).includes(head));
    console.log(`  Rare characters whose head is their own part: ${percent(shared.length, codes.length)}`);
    for (const other of others) {
      const texts = rows(other).flatMap((row) => row.slice(0, 2));
      const kept = texts.filter((text) => learned.decode(parseTokens(formatTokens(learned.encode(text)))) === text);
      console.log(`  Round trip of both sides of ${other}: ${percent(kept.length, texts.length)}`);
    }
  }
}

async function size(): Promise<void> {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  for (const entry of ['', '/common', '/codec']) {
    const stdin = { contents: `export * from '@ug/hanzi-decompose${entry}';`, resolveDir };
    const result = await build({ stdin, bundle: true, minify: true, charset: 'utf8', format: 'esm', write: false });
    const kilobytes = gzipSync(result.outputFiles[0]!.contents).length / 1000;
    console.log(`Bundle of @ug/hanzi-decompose${entry}: ${kilobytes.toFixed(0)} kB gzipped`);
  }
}

function speed(): void {
  const ideographs =
    column('ug-zh/train.tsv', 1)
      .join('')
      .match(/[\u4E00-\u9FFF]/g) ?? [];
  compareSpeed({ 'running text': ideographs, 'each once': range(0x4e00, 0x9fff) }, options.peer);
}

const measures = Object.entries({ coverage, codec, size, speed }).filter(([name]) => (options.only ?? name) === name);
if (positionals.length !== 1 || measures.length === 0) {
  console.error('Usage: hanzi.ts DATA_FOLDER [--peer HANZI_FOLDER] [--only coverage|codec|size|speed]');
  process.exit(2);
}
for (const [, measure] of measures) await measure();
