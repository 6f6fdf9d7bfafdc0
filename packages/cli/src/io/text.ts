import { isAscii, isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import type { DecoderStream } from 'iconv-lite';
import { causeOf } from './report';

/** What Excel, WPS and Notepad write. */
const ENCODINGS = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16-LE', 'UTF-16-BE', 'GB18030'];

/** The decoder for a text that starts with these bytes. The detector takes longer to load than most commands to run. */
async function decoderFor(head: Buffer): Promise<DecoderStream> {
  const { default: iconv } = await import('iconv-lite');
  if (isUtf8(head) && !head.includes(0)) return iconv.getDecoder('utf8');
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(head, { includeEncodings: ENCODINGS, noMatchEncoding: 'UTF-8' });
  // The detector has one name for both byte order marks.
  if (encoding === 'UTF-16' && head[0] === 0xfe) return iconv.getDecoder('utf16be');
  return iconv.getDecoder(encoding?.replace(/-SIG$/i, '') ?? 'utf8');
}

/** The text of a file, or of standard input, in pieces. Bytes that are not text become U+FFFD. */
export async function* readText(path?: string): AsyncGenerator<string> {
  let decoder: DecoderStream | undefined;
  try {
    for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
      // Plain ASCII says nothing about the encoding of the rest.
      if (!isAscii(chunk) || chunk.includes(0)) decoder ??= await decoderFor(chunk);
      yield decoder?.write(chunk) ?? chunk.toString();
    }
  } catch (error) {
    throw new Error(`cannot read ${path ?? 'standard input'}: ${causeOf(error)}`);
  }
  yield decoder?.end() ?? '';
}

export async function readWholeText(path: string): Promise<string> {
  let text = '';
  for await (const piece of readText(path)) text += piece;
  return text;
}
