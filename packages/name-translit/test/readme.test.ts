import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as main from '../src';
import * as pinyin from '../src/pinyin';

const library = { ...main, ...pinyin };
const blocks = readFileSync(new URL('../README.md', import.meta.url), 'utf8').match(/(?<=```ts\n)[^`]+/g)!;

test.each(blocks.map((block, i) => [i + 1, block]))('README example %i', (_, block) => {
  expect.hasAssertions();
  const code = block.replace(/^import .*/gm, '').replace(/^(.+); \/\/ (.+)$/gm, 'expect($1).toEqual($2);');
  new Function('expect', ...Object.keys(library), code)(expect, ...Object.values(library));
});
