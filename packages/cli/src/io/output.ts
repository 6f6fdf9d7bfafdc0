import { existsSync } from 'node:fs';
import { causeOf } from './report';

/** Fails before any work is done, if the result would replace a file unasked. */
export function checkFree({ out, force }: { out: string; force?: boolean }): void {
  if (!force && existsSync(out)) throw new Error(`${out} exists; --force replaces it`);
}

/** Writes a whole file or, on any failure, leaves what was there. */
export async function writeOutput(path: string, contents: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, contents).catch((error: unknown) => {
    throw new Error(`cannot write ${path}: ${causeOf(error)}`);
  });
}
