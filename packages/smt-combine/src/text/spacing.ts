import { tally } from '../util/vocabulary';
import { isUnspaced, splitText } from './tokens';

/** A token's kind: unspaced script, number, Latin word, other word, or the mark itself. */
function kindOf(token: string): string {
  if (isUnspaced(token)) return '字';
  if (/^\d/.test(token)) return '0';
  if (/[a-zA-Z\d_]|\{\}/.test(token)) return 'a';
  return /^\p{L}/u.test(token) ? 'w' : token;
}

/** Straight quotes that close get a kind of their own. */
function kindsOf(tokens: readonly string[], kind: (token: string) => string): string[] {
  let quotes = 0;
  return tokens.map((token) => (token === '"' && quotes++ % 2 === 1 ? '""' : kind(token)));
}

function cachedKinds(): (token: string) => string {
  const kinds = new Map<string, string>();
  return (token) => {
    if (kinds.size > 100_000) kinds.clear();
    return kinds.get(token) ?? kinds.set(token, kindOf(token)).get(token)!;
  };
}

/** For two neighbouring kinds, for a kind on the left and for one on the right: the log odds of a space. */
export type Spacing = [key: string, logOdds: number][];

const keysOf = (left: string, right: string): [string, string, string] => [`${left} ${right}`, `${left} `, ` ${right}`];
const WORDS = new Set(['0', 'a', 'w']);

/** Learns between which tokens a language's writers put a space. */
export function learnSpacing(texts: Iterable<string>): Spacing {
  const kind = cachedKinds();
  const [spaced, joined] = [new Map<string, number>(), new Map<string, number>()];
  for (const text of texts) {
    const tokens = splitText(text);
    let end = 0;
    kindsOf(tokens, kind).forEach((right, i, kinds) => {
      const start = text.indexOf(tokens[i]!, end);
      if (i > 0) for (const key of keysOf(kinds[i - 1]!, right)) tally(start > end ? spaced : joined, key);
      end = start + tokens[i]!.length;
    });
  }
  const odds = (key: string): number => ((spaced.get(key) ?? 0) + 0.5) / ((joined.get(key) ?? 0) + 0.5);
  return [...new Set([...spaced.keys(), ...joined.keys()])].map((key) => [key, +Math.log(odds(key)).toFixed(2)]);
}

/** Makes the function that joins tokens into text. Two words never run together. */
export function createJoiner(spacing: Spacing): (tokens: readonly string[]) => string {
  const logOdds = new Map(spacing);
  const kind = cachedKinds();
  const isSpaced = (left: string, right: string): boolean => {
    if (left === '字' && right === '字') return false;
    if (WORDS.has(left) && WORDS.has(right)) return true;
    const [both, after, before] = keysOf(left, right);
    return (logOdds.get(both) ?? (logOdds.get(after) ?? 0) + (logOdds.get(before) ?? 0)) > 0;
  };
  return (tokens) => {
    const kinds = kindsOf(tokens, kind);
    return tokens.map((token, i) => (i > 0 && isSpaced(kinds[i - 1]!, kinds[i]!) ? ` ${token}` : token)).join('');
  };
}
