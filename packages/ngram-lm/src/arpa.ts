import { NgramModel } from './model.js';
import { buildTrie, IMPOSSIBLE, indexIn, type Level, MARKS } from './trie.js';

/** ARPA has no quoting, so a token that is empty, holds white space or looks like a mark is written in this form. */
const ESCAPED = /^<esc:([0-9a-f.]*)>$/;

function escapeToken(token: string): string {
  if (token !== '' && !/\s|\p{Surrogate}/u.test(token) && !MARKS.includes(token) && !ESCAPED.test(token)) return token;
  return `<esc:${token
    .split('')
    .map((unit) => unit.charCodeAt(0).toString(16))
    .join('.')}>`;
}

function unescapeToken(token: string): string {
  const units = ESCAPED.exec(token)?.[1];
  return (
    units?.replace(/([0-9a-f]+)\.?/g, (_, unit: string) => String.fromCharCode(Number.parseInt(unit, 16))) ?? token
  );
}

/** The model as the text of an ARPA file, which KenLM and SRILM read. */
export function writeArpa(model: NgramModel): string {
  const { tokens, logProbs, backoffs, firstChildren } = model.trie;
  const names = model.vocabulary.map((token, id) => (id < MARKS.length ? token : escapeToken(token)));
  const log10 = (value: number): number => Number((value / Math.LN10).toPrecision(8));
  const header = ['\\data\\'];
  const sections: string[] = [];
  let prefixes = [''];
  let parent = 0;
  for (let n = 1; n <= model.order; n++) {
    const lines = [`\\${n}-grams:`];
    const longer: string[] = [];
    for (const prefix of prefixes) {
      for (let node = firstChildren.get(parent); node < firstChildren.get(parent + 1); node++) {
        const ngram = prefix + names[tokens.get(node)];
        const backoff = n < model.order ? `\t${log10(backoffs.get(node))}` : '';
        lines.push(`${log10(logProbs.get(node))}\t${ngram}${backoff}`);
        longer.push(`${ngram} `);
      }
      parent++;
    }
    header.push(`ngram ${n}=${longer.length}`);
    sections.push(lines.join('\n'));
    prefixes = longer;
  }
  return `${[header.join('\n'), ...sections, '\\end\\'].join('\n\n')}\n`;
}

interface Entry {
  readonly line: number;
  readonly words: readonly string[];
  readonly logProb: number;
  readonly backoff: number;
}

function fail(line: number, problem: string): never {
  throw new SyntaxError(`ARPA line ${line}: ${problem}.`);
}

function parseEntry(text: string, n: number, line: number): Entry {
  const fields = text.split(/[ \t]+/);
  if (fields.length < n + 1 || fields.length > n + 2) {
    fail(line, `expected a log probability, ${n} token(s) and an optional back-off weight`);
  }
  const parse = (field: string): number => {
    const value = /^-inf(inity)?$/i.test(field) ? IMPOSSIBLE : Number(field) * Math.LN10;
    return Number.isFinite(value) ? value : fail(line, `"${field}" is not a number`);
  };
  const logProb = parse(fields[0]!);
  if (logProb > 0) fail(line, `the log probability ${fields[0]} is positive`);
  return { line, words: fields.slice(1, n + 1), logProb, backoff: parse(fields[n + 1] ?? '0') };
}

/** Yields the entries of each section in turn, having checked their number against the header. */
function* sectionsOf(text: string): Generator<Entry[]> {
  const lines = text.split('\n');
  let at = lines.findIndex((line) => line.trim() === '\\data\\') + 1;
  if (at === 0) fail(1, 'there is no \\data\\ header, so this is not an ARPA file');
  const peek = (): string | undefined => {
    while (lines[at]?.trim() === '') at++;
    return lines[at]?.replace(/^[ \t]+|[ \t\r]+$/g, '');
  };
  const expect = (heading: string): void => {
    if (peek() === undefined) fail(lines.length, `the file ends before ${heading}`);
    if (peek() !== heading) fail(at + 1, `expected ${heading}`);
    at++;
  };
  const sizes: number[] = [];
  do {
    const match = /^ngram\s+(\d+)\s*=\s*(\d+)$/.exec(peek() ?? '');
    if (Number(match?.[1]) !== sizes.length + 1) fail(at + 1, `expected "ngram ${sizes.length + 1}=COUNT"`);
    sizes.push(Number(match![2]));
    at++;
  } while (peek()?.startsWith('ngram'));
  for (const [i, size] of sizes.entries()) {
    expect(`\\${i + 1}-grams:`);
    const heading = at;
    const entries: Entry[] = [];
    for (let line = peek(); line && line[0] !== '\\'; line = peek()) entries.push(parseEntry(line, i + 1, ++at));
    if (entries.length !== size) fail(heading, `the header promises ${size} ${i + 1}-grams, not ${entries.length}`);
    yield entries;
  }
  expect('\\end\\');
}

/**
 * Reads the text of an ARPA file. A mark that it leaves out, such as `<unk>`, gets ARPA's log probability of −99.
 * @throws SyntaxError, naming the line.
 */
export function readArpa(text: string): NgramModel {
  const ids = new Map(MARKS.map((mark, id) => [mark, id]));
  const levels: Level[] = [];
  const finders: ((key: number) => number | undefined)[] = [];
  for (const entries of sectionsOf(text)) {
    if (levels.length === 0) {
      const listed = new Set(entries.map((entry) => entry.words[0]!));
      for (const word of listed) ids.getOrInsert(word, ids.size);
      for (const mark of MARKS) {
        if (!listed.has(mark)) entries.push({ line: 0, words: [mark], logProb: IMPOSSIBLE, backoff: 0 });
      }
    }
    const keyOf = ({ words, line }: Entry): number =>
      words.reduce((key, word, i) => {
        const parent = i === 0 ? 0 : finders[i - 1]!(key);
        if (parent === undefined) fail(line, `the context "${words.slice(0, i).join(' ')}" has no entry of its own`);
        return parent * ids.size + (ids.get(word) ?? fail(line, `"${word}" is not among the 1-grams`));
      }, 0);
    const sorted = entries.map((entry) => ({ entry, key: keyOf(entry) })).sort((a, b) => a.key - b.key);
    const keys = Float64Array.from(sorted, ({ key }) => key);
    const repeated = sorted.find(({ key }, i) => key === keys[i - 1])?.entry;
    if (repeated) fail(repeated.line, `"${repeated.words.join(' ')}" is listed twice`);
    const find = indexIn(keys);
    finders.push((key) => {
      const index = find(key);
      return keys[index] === key ? index : undefined;
    });
    levels.push({
      parents: keys.map((key) => Math.floor(key / ids.size)),
      tokens: keys.map((key) => key % ids.size),
      logProbs: sorted.map(({ entry }) => entry.logProb),
      backoffs: sorted.map(({ entry }) => entry.backoff),
    });
  }
  return new NgramModel(buildTrie([...ids.keys()].map(unescapeToken), levels));
}
