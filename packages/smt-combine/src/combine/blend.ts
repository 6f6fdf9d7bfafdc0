import { splitText } from '../text/tokens';

/** Comparing two texts takes the product of their lengths, so longer ones are left as they are. */
const MAX_TOKENS = 200;
const MAX_EDITS = 8;

/** A text's tokens, and the same with the white space before each. */
interface Wording {
  tokens: string[];
  spaced: string[];
}

function read(text: string): Wording {
  const tokens = splitText(text);
  let end = 0;
  const spaced = tokens.map((token) => {
    const start = end;
    end = text.indexOf(token, start) + token.length;
    return text.slice(start, end);
  });
  return { tokens, spaced };
}

/** The stretches in which two texts differ, outside a longest common subsequence: start and end in `a`, then in `b`. */
function* differences(a: readonly string[], b: readonly string[]): Generator<[number, number, number, number]> {
  const width = b.length + 1;
  const common = new Uint8Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1, at = i * width + j; j >= 0; j--, at--) {
      common[at] = a[i] === b[j] ? common[at + width + 1]! + 1 : Math.max(common[at + 1]!, common[at + width]!);
    }
  }
  for (let i = 0, j = 0; i <= a.length; i++, j++) {
    const [start, from] = [i, j];
    while (a[i] !== b[j]) {
      if (j === b.length || (i < a.length && common[(i + 1) * width + j]! >= common[i * width + j + 1]!)) i++;
      else j++;
    }
    if (i > start || j > from) yield [start, i, from, j];
  }
}

/** Numbers, placeholders, Latin words and paired marks. Half of a move would lose or double them. */
const literalsOf = (tokens: readonly string[]): string =>
  tokens
    .filter((token) => /[\d%$"\p{Ps}\p{Pe}\p{Pi}\p{Pf}]|^[A-Z{]/u.test(token))
    .sort()
    .join(' ');

/** Improves a text step by step, each time with the one stretch of a donor's wording that raises `score` most. */
export function blend(text: string, donors: readonly string[], score: (tokens: readonly string[]) => number): string {
  const others = donors.map(read).filter(({ tokens }) => tokens.length <= MAX_TOKENS);
  let current = read(text);
  if (current.tokens.length > MAX_TOKENS) return text;
  let most = score(current.tokens);
  for (let edits = 0; edits < MAX_EDITS; edits++) {
    const { tokens, spaced } = current;
    const tried = new Set<string>();
    for (const other of others) {
      for (const [start, end, from, to] of differences(tokens, other.tokens)) {
        const inserted = other.tokens.slice(from, to);
        const key = [start, end, ...inserted].join(' ');
        if (tried.has(key) || literalsOf(inserted) !== literalsOf(tokens.slice(start, end))) continue;
        tried.add(key);
        const edited = tokens.toSpliced(start, end - start, ...inserted);
        const reached = score(edited);
        if (reached <= most + 1e-9) continue;
        most = reached;
        // The token after the stretch is the same in both, and the donor knows the space before it.
        current = {
          tokens: edited,
          spaced: spaced.toSpliced(start, end + 1 - start, ...other.spaced.slice(from, to + 1)),
        };
      }
    }
    if (current.tokens === tokens) break;
  }
  return current.spaced.join('');
}
