import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src';

const blocks = readFileSync(new URL('../README.md', import.meta.url), 'utf8').match(/(?<=```ts\n)[^`]+/g)!;

test.each(blocks.map((block, i) => [i + 1, block] as const))('README example %i', (_, block) => {
  const script = block
    .replace(/^import (.+) from .+$/m, 'const $1 = library;')
    .replace(/^(.+); \/\/ (.+)$/gm, 'expect($1).toEqual($2);');
  expect.hasAssertions();
  new Function('library', 'expect', script)(library, expect);
});
