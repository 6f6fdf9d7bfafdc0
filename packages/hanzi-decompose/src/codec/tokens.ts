// A token is one code point or a pseudo-character. Text is never cut otherwise, so it cannot forge the latter.

const PSEUDO = /^<s[1-9]\d*>$/;
const SPACE = '▁';
/** White space, controls, unpaired surrogates and the byte order mark, which files and editors do not keep. */
const FRAGILE = /^[\s\p{Cc}\p{Cs}▁]$/u;
const ESCAPE = /^<U\+((?:10|[0-9A-F])?[0-9A-F]{4})>$/;

/** The pseudo-character with the given index, from 0. */
export function pseudo(index: number): string {
  return `<s${index + 1}>`;
}

export function isPseudo(token: string): boolean {
  return token.length > 3 && PSEUDO.test(token);
}

export function isCodePoint(token: unknown): token is string {
  return typeof token === 'string' && [...token].length === 1;
}

function formatToken(token: string): string {
  if (token === ' ') return SPACE;
  if (FRAGILE.test(token)) return `<U+${token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;
  if (/^\S+$/.test(token) && !ESCAPE.test(token)) return token;
  throw new RangeError(`${JSON.stringify(token)} is not a token of a codec.`);
}

function parseToken(field: string): string {
  if (field === SPACE) return ' ';
  const digits = ESCAPE.exec(field)?.[1];
  return digits === undefined ? field : String.fromCodePoint(Number.parseInt(digits, 16));
}

/** Encoded tokens as one line with spaces between them. A space is `▁`, and other blanks are like `<U+0009>`. */
export function formatTokens(tokens: readonly string[]): string {
  return tokens.map(formatToken).join(' ');
}

/** The inverse of `formatTokens`. Any run of white space separates tokens. */
export function parseTokens(line: string): string[] {
  return (line.match(/\S+/g) ?? []).map(parseToken);
}
