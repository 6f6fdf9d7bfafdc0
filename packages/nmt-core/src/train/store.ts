import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { ModelError } from '../errors';
import { type Manifest, manifestSchema } from '../model/manifest';
import { checkShapes, MANIFEST_FILE, type Model, readModelFile, serializeModel, WEIGHTS_FILE } from '../model/model';
import { readSafetensors, type Tensors, writeSafetensors } from '../model/safetensors';
import { validate } from '../validate';

export const CHECKPOINT_FILE = 'checkpoint.safetensors';

export interface Checkpoint {
  manifest: Manifest;
  update: number;
  /** The validation score of the model in the same folder. */
  bestScore: number;
  /** Float32 weights and the optimiser's moments. */
  state: Tensors;
}

const recordSchema = v.object({ manifest: manifestSchema, update: v.number(), bestScore: v.number() });

async function write(folder: string, name: string, bytes: Uint8Array): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFileAtomic(join(folder, name), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
}

export async function saveModel(folder: string, model: Model): Promise<void> {
  const files = serializeModel(model);
  await write(folder, WEIGHTS_FILE, files.weights);
  await write(folder, MANIFEST_FILE, files.manifest);
}

export function saveCheckpoint(folder: string, { state, ...record }: Checkpoint): Promise<void> {
  return write(folder, CHECKPOINT_FILE, writeSafetensors(state, { checkpoint: JSON.stringify(record) }));
}

export function loadCheckpoint(folder: string): Promise<Checkpoint> {
  return readModelFile(join(folder, CHECKPOINT_FILE), (bytes) => {
    const { tensors, metadata } = readSafetensors(bytes);
    const record = validate(
      recordSchema,
      JSON.parse(metadata.checkpoint ?? '{}'),
      (problem) => new ModelError(problem),
    );
    checkShapes(record.manifest, tensors);
    return { ...record, state: tensors };
  });
}
