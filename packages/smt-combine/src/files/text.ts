import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { pipeline as pipe } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { TextFile } from '../formats/moses';

/** In characters. */
const MAX_LINE_LENGTH = 2 ** 20;
const isGzipped = (path: string): boolean => /\.gz$/i.test(path);

async function* linesOf(path: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [rest, count] = ['', 0];
  try {
    const file = createReadStream(path);
    for await (const chunk of isGzipped(path) ? pipeline(file, createGunzip({ chunkSize: 1 << 16 }), () => {}) : file) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n/);
      rest = lines.pop()!;
      count += lines.length;
      if (rest.length > MAX_LINE_LENGTH)
        throw new Error(`line ${count + 1} has more than ${MAX_LINE_LENGTH} characters`);
      yield lines;
    }
    if (rest + decoder.decode()) yield [rest];
  } catch (error) {
    throw new Error(`cannot read ${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** A UTF-8 file, which is gzipped if its name ends in `.gz`. It is read as its lines are asked for. */
export const openText = (path: string): TextFile => ({ name: path, lines: linesOf(path) });

function* chunksOf(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < 1 << 16) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Streams lines to a file, gzipped if its name ends in `.gz`. The file appears only when it is whole. */
export async function writeText(path: string, lines: Iterable<string>): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    const [chunks, file] = [chunksOf(lines), createWriteStream(partial)];
    await (isGzipped(path) ? pipe(chunks, createGzip({ level: 3 }), file) : pipe(chunks, file));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
