import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ReadFile } from '../model/load';
import { FORMAT_VERSION, MANIFEST_FILE, type Manifest, STAGE_FILE } from '../model/manifest';
import { loadModel, type PhraseModel } from '../model/model';
import type { SearchOptions } from '../search/stacks';
import { packColumns, unpackColumns } from '../util/columns';

const MAX_MANIFEST_MEGABYTES = 64;

export const filesOf =
  (folder: string): ReadFile =>
  async (name) => {
    const path = join(folder, name);
    if (name === MANIFEST_FILE && (await stat(path)).size > MAX_MANIFEST_MEGABYTES * 2 ** 20) {
      throw new RangeError(`such a file has at most ${MAX_MANIFEST_MEGABYTES} MB`);
    }
    return readFile(path);
  };

/** Loads the model in a folder. `search` overrides the limits that it was tuned with. */
export function openModel(folder: string, search?: Partial<SearchOptions>): Promise<PhraseModel> {
  return loadModel(filesOf(folder), search);
}

/** A hash of JSON values. */
export function hashOf(values: Iterable<unknown>): string {
  const hash = createHash('sha256');
  for (const value of values) hash.update(`${JSON.stringify(value)}\n`);
  return hash.digest('hex').slice(0, 16);
}

export async function hashFile(path: string | undefined): Promise<string | undefined> {
  if (path === undefined) return undefined;
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${(error as Error).message}`, { cause: error });
  }
  return hash.digest('hex');
}

export interface Progress {
  /** Such as `alignment` or `tuning`. */
  stage: string;
  message: string;
}

export interface FolderOptions {
  /** The model's folder. What an interrupted run finished there is used again. */
  out: string;
  /** Another model's folder. Its stages are taken over where they were made from the same data and options. */
  reuse?: string | undefined;
  /** Replace a finished model in `out`. */
  force?: boolean | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Stage<Value> {
  file: string;
  value: Value;
}

/** A model in the making. A stage's file is named after all that it depends on, so a stale one is never taken. */
export class ModelFolder {
  constructor(private readonly options: FolderOptions) {
    const { out, force, reuse } = options;
    if (!force && existsSync(join(out, MANIFEST_FILE)))
      throw new Error(`${out} already holds a model; --force replaces it`);
    if (reuse !== undefined && !existsSync(reuse)) throw new Error(`there is no folder ${reuse} to reuse`);
  }

  report(stage: string, message: string): void {
    this.options.onProgress?.({ stage, message });
  }

  async stage<Value extends object>(
    name: string,
    inputs: unknown[],
    make: () => Value | Promise<Value>,
  ): Promise<Stage<Value>> {
    const { out, reuse } = this.options;
    const file = `${name}-${hashOf([FORMAT_VERSION, ...inputs])}.bin`;
    for (const folder of reuse === undefined ? [out] : [out, reuse]) {
      try {
        const bytes = await filesOf(folder)(file);
        const value = unpackColumns<Value>(bytes);
        if (folder !== out) await this.write(file, bytes);
        this.report(name, 'already done');
        return { file, value };
      } catch {
        // A missing or damaged stage is made again.
      }
    }
    this.report(name, 'started');
    const bytes = packColumns(await make());
    await this.write(file, bytes);
    return { file, value: unpackColumns(bytes) };
  }

  /** Writes `model.json`, which until now has described the old model, and then removes the stages that it does not name. */
  async finish(manifest: Manifest): Promise<void> {
    const { out } = this.options;
    await this.write(MANIFEST_FILE, Buffer.from(`${JSON.stringify(manifest, undefined, 2)}\n`));
    const kept = Object.values(manifest.files);
    for (const name of await readdir(out)) if (STAGE_FILE.test(name) && !kept.includes(name)) await rm(join(out, name));
  }

  private async write(name: string, bytes: Uint8Array): Promise<void> {
    await mkdir(this.options.out, { recursive: true });
    await writeFileAtomic(join(this.options.out, name), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }
}
