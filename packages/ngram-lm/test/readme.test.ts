import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as library from '../src/index.js';

it('gives the results that the README shows', () => {
  const blocks = readFileSync(new URL('../README.md', import.meta.url), 'utf8').match(/(?<=```js\n)[^`]+/g)!;
  const script = blocks
    .join('')
    .replace(/^import (.+) from .+$/gm, 'const $1 = library;')
    .replace(/^(.+); \/\/ (.+)$/gm, 'expect($1).toEqual($2);');
  expect.hasAssertions();
  new Function('library', 'expect', script)(library, expect);
});
