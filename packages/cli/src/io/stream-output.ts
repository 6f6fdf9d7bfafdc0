import { rmSync, statSync } from 'node:fs';
import { type FileHandle, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { onExit } from 'signal-exit';
import { causeOf } from './report';

export type Write = (contents: string | Uint8Array) => Promise<void>;

/** Whether both paths lead to one existing file. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [one, other] = await Promise.all([a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

/**
 * Like `writeOutput`, for contents that come in pieces. They go to `path.partial`, which takes the place of `path` when
 * `produce` is done. A failure or Ctrl-C deletes it. Its name is fixed, so that a rerun clears up after a hard kill.
 */
export async function streamOutput(path: string, produce: (write: Write) => Promise<void>): Promise<void> {
  const cannotWrite = (error: unknown): never => {
    throw new Error(`cannot write ${path}: ${causeOf(error)}`);
  };
  const fill = (file: FileHandle): Promise<void> => produce((contents) => file.writeFile(contents).catch(cannotWrite));

  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) {
    // A device or a pipe cannot be replaced.
    await using device = await open(path, 'w').catch(cannotWrite);
    return await fill(device);
  }
  const target = old ? await realpath(path) : path;
  const partial = `${target}.partial`;
  await rm(partial, { force: true }).catch(cannotWrite);
  // Ctrl-C may come while the file is being made, before its inode is known.
  let ino: number | undefined;
  const isOurs = (): boolean => ino === undefined || statSync(partial, { throwIfNoEntry: false })?.ino === ino;
  const discard = (): void => void (isOurs() && rmSync(partial, { force: true }));
  const stopWatching = onExit(discard);
  const file = await open(partial, 'wx', old?.mode).catch((error: unknown) => {
    stopWatching();
    return cannotWrite(error);
  });
  ({ ino } = await file.stat());
  try {
    await fill(file);
    await file.sync().catch(cannotWrite);
    if (!isOurs()) cannotWrite('another run is writing it');
  } catch (error) {
    discard();
    throw error;
  } finally {
    stopWatching();
    await file.close();
  }
  await rename(partial, target).catch((error: unknown) =>
    cannotWrite(`${causeOf(error)}; the result is in ${partial}`),
  );
}
