import { causeOf } from './report';

/** Writes a whole file or, on any failure, leaves what was there. */
export async function writeOutput(path: string, contents: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, contents).catch((error: unknown) => {
    throw new Error(`cannot write ${path}: ${causeOf(error)}`);
  });
}
