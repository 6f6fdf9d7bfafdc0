import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src';

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const examples = Array.from(readme.matchAll(/^(.+); \/\/ (.+)$/gm), ([, code, result]) => [code!, result!] as const);

function evaluate(code: string): unknown {
  return new Function(...Object.keys(library), `return ${code}`)(...Object.values(library));
}

test.each(examples)('%s', (code, result) => expect(evaluate(code)).toEqual(evaluate(result)));

test('shows every function', () => {
  expect(Object.keys(library).filter((name) => !examples.some(([code]) => code.includes(name)))).toEqual([]);
});
