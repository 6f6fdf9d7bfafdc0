// Damages a sound file at random, and checks that its reader either copes or says what is wrong.
import * as fc from 'fast-check';
import { expect } from 'vitest';

/** `UG_FUZZ=20` tries twenty times as many files. */
const EFFORT = Number(process.env.UG_FUZZ ?? 1);
const MAX_GROWTH_KILOBYTES = 2 ** 19;
const NUMBERS = ['0', '-1', '1', '3', '0.5', '65536', '400000000', '4294967296', '1e99', '1e999', 'NaN'];
const PIECES = [...'\n\t \0"\\<>[]{},=-\xff', '\r\n', '|||', '__proto__', 'constructor'];
const VALUES = [
  undefined,
  null,
  true,
  '',
  'x',
  '__proto__',
  [],
  [[]],
  [null],
  {},
  -1,
  0,
  1,
  0.5,
  65536,
  4e8,
  2 ** 32,
  1e99,
];
/** What the engine says when code trips over a value that nobody checked. */
const CRASH =
  /Cannot (read prop|set prop|destructure|convert|use 'in')|is not (a function|a constructor|iterable)|Invalid (typed )?(array|string) length|call stack|allocation failed|out of bounds|outside the bounds|unreachable|URI malformed|Invalid URL/i;

const pick = (items, at) => items[at % items.length];
const position = fc.noBias(fc.nat());

function replaceMatch(text, pattern, at, replace) {
  const match = pick([...text.matchAll(pattern)], at);
  return match ? text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length) : text;
}

const splice = (text, at, length, piece) =>
  text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length);
const EDITS = {
  cut: (text, at) => text.slice(0, at % text.length),
  byte: (text, at, how) => splice(text, at, 1, String.fromCharCode(how % 256)),
  letter: (text, at, how) => splice(text, at, 1, String.fromCharCode(35 + (how % 90))),
  drop: (text, at, how) => splice(text, at, 1 + (how % 16), ''),
  insert: (text, at, how) => splice(text, at, 0, pick(PIECES, how)),
  number: (text, at, how) => replaceMatch(text, /\d+(\.\d+)?/g, at, () => pick(NUMBERS, how)),
  word: (text, at, how) => replaceMatch(text, /[a-z]+/gi, at, () => pick(text.match(/[a-z]+/gi), how)),
  line: (text, at, how) => replaceMatch(text, /.+\n|<[^>]+>/g, at, (line) => line.repeat(2 * (how % 2))),
};

/** The file with a few of its bytes, numbers, words, lines or tags changed. */
export function damagedBytes(file, kinds = Object.keys(EDITS)) {
  const edits = fc.array(fc.tuple(fc.constantFrom(...kinds), position, position), { minLength: 1, maxLength: 2 });
  const sound = Buffer.from(file).toString('latin1');
  return edits.map((chosen) =>
    Buffer.from(
      chosen.reduce((text, [kind, at, how]) => EDITS[kind](text, at, how), sound),
      'latin1',
    ),
  );
}

/** Paths to each field, and to the first and last item of each list. */
function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [[]];
  const keys = Object.keys(value).filter((_, i) => !Array.isArray(value) || i === 0 || i === value.length - 1);
  return [[], ...keys.flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

/** JSON that still parses, with one value missing, of another type or out of range. */
export function damagedValue(json) {
  const paths = pathsIn({ root: JSON.parse(json) }).slice(1);
  return fc.tuple(position, position).map(([at, how]) => {
    const [copy, path] = [{ root: JSON.parse(json) }, pick(paths, at)];
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = pick(VALUES, how);
    return JSON.stringify(copy.root) ?? '';
  });
}

export const damagedJson = (json) => fc.oneof(damagedBytes(json).map(String), damagedValue(json));

/**
 * Gives `use` damaged files. It may succeed, or throw one short line that matches `message`; some must be refused. A
 * hang shows as a test that never ends.
 */
export async function fuzz(files, use, message, runs = 200) {
  const before = process.resourceUsage().maxRSS;
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      try {
        await use(file);
      } catch (error) {
        refused++;
        if (error.name === 'AssertionError' || CRASH.test(error.message)) throw error;
        expect(error.message).toMatch(message);
        expect(error.message).toMatch(/^[^\n]{10,400}$/);
      }
    }),
    { numRuns: runs * EFFORT, endOnFailure: true },
  );
  expect(refused).toBeGreaterThan(0);
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(MAX_GROWTH_KILOBYTES);
}
