import { renameSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { InputError, ModelError, messageOf } from '../errors';
import { manifestSchema } from '../model/manifest';
import { checkShapes, MANIFEST_FILE, type Model, readModelFile, serializeModel, WEIGHTS_FILE } from '../model/model';
import { readSafetensors, type Tensors, writeSafetensors } from '../model/safetensors';
import { integer, validate } from '../validate';

export const CHECKPOINT_FILE = 'checkpoint.safetensors';
export const CHECKPOINT_VERSION = 2;

const validationSchema = v.object({
  update: v.number(),
  epoch: v.number(),
  /** The mean since the validation before. */
  loss: v.number(),
  learningRate: v.number(),
  /** Of the latest weights, and of their average with the earlier checkpoints', from 0 to 100. */
  score: v.number(),
  averagedScore: v.optional(v.number()),
});

export type Validation = v.InferOutput<typeof validationSchema>;

const count = integer(0, Number.MAX_SAFE_INTEGER);

const recordSchema = v.object({
  version: v.literal(CHECKPOINT_VERSION, 'another release wrote it; fine-tune from the model beside it'),
  manifest: manifestSchema,
  config: v.unknown(),
  /** A checksum of the training and development pairs. */
  corpus: v.number(),
  fineTuning: v.boolean(),
  update: count,
  /** Where the next batch is. */
  epoch: count,
  batch: count,
  /** Since the last validation. */
  losses: v.array(v.number()),
  history: v.array(validationSchema),
});

/** All that training needs to go on as if it had not stopped. */
export interface Checkpoint extends v.InferOutput<typeof recordSchema> {
  /** Float32 weights and the optimiser's moments. */
  state: Tensors;
  /** The weights at the last few validations, oldest first. */
  recent: Tensors[];
}

export async function writeFile(folder: string, name: string, contents: Uint8Array | string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    const data =
      typeof contents === 'string' ? contents : Buffer.from(contents.buffer, contents.byteOffset, contents.length);
    await writeFileAtomic(join(folder, name), data);
  } catch (error) {
    throw new InputError(`cannot write ${join(folder, name)}: ${messageOf(error)}`);
  }
}

export async function saveModel(folder: string, model: Model): Promise<void> {
  const { weights, manifest } = serializeModel(model);
  // The two files belong together, so both are complete before either takes its place.
  await writeFile(folder, `${WEIGHTS_FILE}.next`, weights);
  await writeFile(folder, `${MANIFEST_FILE}.next`, manifest);
  for (const name of [WEIGHTS_FILE, MANIFEST_FILE]) renameSync(join(folder, `${name}.next`), join(folder, name));
}

export function saveCheckpoint(folder: string, { state, recent, ...record }: Checkpoint): Promise<void> {
  const tensors = new Map(state);
  for (const [i, weights] of recent.entries())
    for (const [name, tensor] of weights) tensors.set(`${name}@${i}`, tensor);
  return writeFile(folder, CHECKPOINT_FILE, writeSafetensors(tensors, { checkpoint: JSON.stringify(record) }));
}

export function loadCheckpoint(folder: string): Promise<Checkpoint> {
  return readModelFile(join(folder, CHECKPOINT_FILE), (bytes) => {
    const { tensors, metadata } = readSafetensors(bytes);
    const record = validate(
      recordSchema,
      JSON.parse(metadata.checkpoint ?? '{}'),
      (problem) => new ModelError(problem),
    );
    const state: Tensors = new Map();
    const recent: Tensors[] = [];
    for (const [key, tensor] of tensors) {
      const [name, index] = key.split('@');
      if (index === undefined) state.set(key, tensor);
      else if (!(+index < tensors.size)) throw new ModelError(`${key} is not a tensor of a checkpoint`);
      else recent[+index] = (recent[+index] ?? new Map()).set(name, tensor);
    }
    for (const weights of [state, ...recent]) checkShapes(record.manifest, weights ?? new Map());
    return { ...record, state, recent };
  });
}
