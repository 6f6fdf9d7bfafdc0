import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { ugnlp } from '../packages/cli/test/run';

const at = (path) => new URL(`../${path}`, import.meta.url);
const AsyncFunction = (async () => {}).constructor;

/** The code blocks that show a result, as `expression; // value`. */
const examplesIn = (path) =>
  (readFileSync(at(path), 'utf8').match(/(?<=```[jt]s\r?\n).+?(?=```)/gs) ?? []).filter((block) =>
    /; \/\/ /.test(block),
  );

const readmes = [
  ['README.md', 'packages/cli'],
  ...readdirSync(at('packages')).map((name) => [`packages/${name}/README.md`, `packages/${name}`]),
].filter(([path]) => existsSync(at(path)) && examplesIn(path).length > 0);

const commands = ['README.md', 'packages/cli/README.md'].flatMap((path) =>
  [...readFileSync(at(path), 'utf8').matchAll(/^\$ (?:ugnlp|npm start --) (.+)\r?\n(.+)/gm)].map((match) =>
    match.slice(1),
  ),
);

test.each(commands)('ugnlp %s', (line, output) => expect(ugnlp(line.split(' ')).stdout).toBe(`${output}\n`));

test.each(readmes)('%s shows what the built package gives', async (path, folder) => {
  // Each block sees the ones before it.
  const script = examplesIn(path)
    .reduceRight((later, block) => `{\n${block}${later}\n}`, '')
    .replace(/^import (\{[^}]+\}) from (.+);/gm, 'const $1 = require($2);')
    .replace(/^(?!const |let )(.+); \/\/ (.+)$/gm, 'expect($1).toEqual($2);');
  expect.hasAssertions();
  await new AsyncFunction('require', 'expect', script)(createRequire(at(`${folder}/package.json`)), expect);
});
