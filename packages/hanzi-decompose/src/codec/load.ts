import { type Code, Codec, FORMAT, VERSION } from './codec';
import { isCodePoint, isPseudo } from './tokens';

/** A saved codec is damaged, or is not one that this version reads. */
export class CodecFormatError extends Error {
  override readonly name = 'CodecFormatError';
}

const show = (value: unknown): string => JSON.stringify(value)?.slice(0, 80) ?? 'missing';

function fail(cause: string): never {
  throw new CodecFormatError(`Cannot load the codec: ${cause}.`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return fail(`it is not valid JSON, and may be cut short (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
}

function checkCode(entry: unknown, index: number): Code {
  const at = `codes[${index}]`;
  if (!Array.isArray(entry) || entry.length !== 3 || entry.some((field) => typeof field !== 'string')) {
    fail(`${at} must be three strings (character, head, tail), but is ${show(entry)}`);
  }
  const [character, head, tail] = entry as [string, string, string];
  if (!isCodePoint(character)) fail(`${at} is for ${show(character)}, which is not one character`);
  if (!isPseudo(head) && !isCodePoint(head)) {
    fail(`${at} has the head ${show(head)}, which is neither one character nor a pseudo-character`);
  }
  if (!isPseudo(tail)) fail(`${at} has the tail ${show(tail)}, which is not a pseudo-character such as "<s1>"`);
  return [character, head, tail];
}

function checkDistinct(codes: readonly Code[]): void {
  const characters = new Set<string>();
  const owners = new Map<string, string>();
  for (const [character, head, tail] of codes) {
    const pair = `${head} ${tail}`;
    if (characters.has(character)) fail(`${show(character)} has two codes`);
    if (owners.has(pair)) fail(`${show(owners.get(pair))} and ${show(character)} share the code ${show(pair)}`);
    characters.add(character);
    owners.set(pair, character);
  }
}

/** Restores a codec from the result of `toJSON`, or from its JSON text. Throws `CodecFormatError`. */
export function loadCodec(saved: unknown): Codec {
  const json = typeof saved === 'string' ? parse(saved) : saved;
  if (typeof json !== 'object' || json === null || Array.isArray(json)) fail('it is not a JSON object');
  const { format, version, minCount, codes } = json as Record<string, unknown>;
  if (format !== FORMAT) fail(`its format is ${show(format)}, where "${FORMAT}" is expected`);
  if (version !== VERSION) {
    const remedy = typeof version === 'number' && version > VERSION ? '; update @ug/hanzi-decompose' : '';
    fail(`its version is ${show(version)}, and only ${VERSION} is supported${remedy}`);
  }
  if (typeof minCount !== 'number' || !Number.isInteger(minCount) || minCount < 1) {
    fail(`minCount must be a positive integer, but is ${show(minCount)}`);
  }
  if (!Array.isArray(codes)) fail('codes is missing or is not a list');
  const checked = Array.from(codes, checkCode);
  checkDistinct(checked);
  return new Codec(checked, minCount);
}
