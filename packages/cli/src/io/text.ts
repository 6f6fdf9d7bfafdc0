import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import type { TextDecoder as Decoder } from 'node:util';
import { blaming, causeOf } from './report';

/** In characters. */
const MAX_WHOLE_LENGTH = 2 ** 26;

/** A piece of a stream may end inside a character. */
function startsUtf8(start: Buffer): boolean {
  try {
    return !new TextDecoder('utf-8', { fatal: true }).decode(start, { stream: true }).includes('\0');
  } catch {
    return false;
  }
}

/** The detector takes longer to load than most commands to run. */
async function decoderFor(start: Buffer): Promise<Decoder> {
  return startsUtf8(start) ? new TextDecoder() : (await import('../sheet/encoding')).detectedDecoder(start);
}

/** The text of a file, or of standard input, in pieces. Bytes that are not text become U+FFFD. */
export async function* readText(path?: string): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  try {
    for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
      // Plain ASCII says nothing about the encoding of the rest.
      if (!isAscii(chunk) || chunk.includes(0)) decoder ??= await decoderFor(chunk);
      yield decoder?.decode(chunk, { stream: true }) ?? chunk.toString();
    }
  } catch (error) {
    throw new Error(`cannot read ${path ?? 'standard input'}: ${causeOf(error)}`);
  }
  yield decoder?.decode() ?? '';
}

/** Parses a file that has to be held whole. The parser's error gets the file's name. */
export async function readWhole<T>(path: string, parse: (text: string) => T, limit = MAX_WHOLE_LENGTH): Promise<T> {
  let text = '';
  for await (const piece of readText(path)) {
    text += piece;
    if (text.length > limit) throw new Error(`${path}: such a file has at most ${limit} characters`);
  }
  return blaming(path, () => parse(text));
}
