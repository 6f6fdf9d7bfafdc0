/** sacreBLEU's tokenisers: `13a` for spaced text, `zh` for Chinese, `char` for any script, `none` to split at spaces. */
export type Tokenizer = '13a' | 'zh' | 'char' | 'none';

const TOKENIZERS: readonly Tokenizer[] = ['13a', 'zh', 'char', 'none'];

/** Python's white space, which differs from JavaScript's. */
export function isSpace(code: number): boolean {
  if (code <= 0x20) return code >= 0x1c || (code >= 0x09 && code <= 0x0d);
  if (code < 0x2000) return code === 0x85 || code === 0xa0 || code === 0x1680;
  return code <= 0x200a || code === 0x2028 || code === 0x2029 || code === 0x202f || code === 0x205f || code === 0x3000;
}

// First and last code points. sacreBLEU means the second range for astral hanzi, but it matches symbols in their place.
const HANZI = [
  [0x4e00, 0x9fbb],
  [0x2001, 0x2a6d],
  [0xff00, 0xffef],
  [0x2e80, 0x2fdf],
  [0x2ff0, 0x303f],
  [0x3100, 0x312f],
  [0x31a0, 0x31ef],
  [0x3200, 0x4db5],
  [0xf900, 0xfa2d],
  [0xfa30, 0xfa6a],
  [0xfa70, 0xfad9],
  [0xfe10, 0xfe1f],
  [0xfe30, 0xfe4f],
] as const;

function isHanzi(code: number): boolean {
  if (code > 0x2000) for (const range of HANZI) if (code >= range[0] && code <= range[1]) return true;
  return false;
}

const [APOSTROPHE, COMMA, DASH, STOP] = [0x27, 0x2c, 0x2d, 0x2e];
const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
/** ASCII letters and the run of alphabets from Latin-1 on, none of which ever ends a token. */
const isLetter = (code: number): boolean =>
  code > 0xa0 ? code < 0x1680 : (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

/** One pass that gives what sacreBLEU's four substitutions give, including where their matches would overlap. */
function split(text: string, start: number, end: number, name: Tokenizer): string[] {
  const tokens: string[] = [];
  let word = start;
  let takenStop = -2;
  for (let i = start; i < end; i++) {
    const code = text.charCodeAt(i);
    if (isLetter(code)) continue;
    const space = isSpace(code);
    let alone = false;
    if (name === 'none' || space) alone = false;
    else if (code >= 0x7f) alone = name === 'zh' && isHanzi(code);
    else if (code === COMMA || code === STOP) {
      if (i > start && takenStop !== i - 1 && !isDigit(text.charCodeAt(i - 1))) takenStop = i;
      alone = takenStop === i || (i + 1 < end && !isDigit(text.charCodeAt(i + 1)));
    } else if (code === DASH) alone = isDigit(text.charCodeAt(i - 1));
    else alone = code > 0x20 && code !== APOSTROPHE && !isDigit(code);
    if (!space && !alone) continue;
    if (word < i) tokens.push(text.slice(word, i));
    if (alone) tokens.push(text[i]!);
    word = i + 1;
  }
  if (word < end) tokens.push(text.slice(word, end));
  return tokens;
}

/** The tokens that BLEU counts. */
export function tokenize(text: string, name: Tokenizer = '13a'): string[] {
  if (!TOKENIZERS.includes(name)) throw new RangeError(`tokenize must be ${TOKENIZERS.join(', ')}, not '${name}'`);
  if (name === 'char') return [...text].filter((character) => !isSpace(character.charCodeAt(0)));
  let [start, end] = [0, text.length];
  while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  if (name !== '13a') return split(text, start, end, name);
  let plain = text.slice(0, end);
  if (/[<&\n]/.test(plain)) {
    plain = plain.replaceAll('<skipped>', '').replaceAll('-\n', '').replaceAll('&quot;', '"');
    plain = plain.replaceAll('&amp;', '&').replaceAll('&lt;', '<').replaceAll('&gt;', '>');
  }
  return split(` ${plain} `, 0, plain.length + 2, name);
}

/** The tokeniser that suits some references: `zh` for Chinese, `char` for other unspaced scripts, else `13a`. */
export function tokenizerFor(references: readonly string[]): Tokenizer {
  const share = (script: RegExp): number => references.filter((text) => script.test(text)).length / references.length;
  if (share(/[\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u) > 0.3) return 'char';
  return share(/\p{sc=Han}/u) > 0.3 ? 'zh' : '13a';
}
