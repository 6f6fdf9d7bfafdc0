import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as main from '../src';
import * as training from '../src/train';
import { scratch } from './toy';

const path = scratch();

test('gives the results that the README shows', async () => {
  const blocks = readFileSync(new URL('../README.md', import.meta.url), 'utf8').match(/(?<=```ts\n)[^`]+/g);
  const script = blocks
    .join('')
    .replaceAll("'model'", JSON.stringify(path('model')))
    .replace(/^import (.+) from .+$/gm, 'const $1 = library;')
    .replace(/^(.+); \/\/ (.+)$/gm, 'expect($1).toEqual($2);');
  expect.assertions(4);
  await new Function('library', 'expect', `return (async () => {${script}})()`)({ ...main, ...training }, expect);
});
