import * as v from 'valibot';
import { crc32, readBytes } from '#io';
import { ModelError, messageOf } from '../errors';
import { validate } from '../validate';
import { type Manifest, manifestSchema, shapesOf } from './manifest';
import { scaleName } from './quantize';
import { readSafetensors, type Tensors, writeSafetensors } from './safetensors';

export const MANIFEST_FILE = 'model.json';
export const WEIGHTS_FILE = 'weights.safetensors';

export interface Model {
  manifest: Manifest;
  weights: Tensors;
}

/** Paths or URLs of a model's two files. */
export interface ModelFiles {
  manifest: string | URL;
  weights: string | URL;
}

export function filesIn(folder: string | URL): ModelFiles {
  const prefix = String(folder).replace(/[/\\]?$/, '/');
  return { manifest: prefix + MANIFEST_FILE, weights: prefix + WEIGHTS_FILE };
}

/** The contents of a model's two files. */
export function serializeModel({ manifest, weights }: Model): Record<keyof ModelFiles, Uint8Array> {
  const file = writeSafetensors(weights);
  const json = JSON.stringify({ ...manifest, weightsCrc32: crc32(file) });
  return { manifest: new TextEncoder().encode(`${json}\n`), weights: file };
}

export function checkShapes(manifest: Manifest, weights: Tensors): void {
  const expect = (name: string, shape: readonly number[], mayBeInt8: boolean): void => {
    const tensor = weights.get(name);
    if (String(tensor?.shape) !== String(shape)) throw new ModelError(`${name} should have the shape [${shape}]`);
    if (!(tensor?.data instanceof Int8Array)) return;
    if (!mayBeInt8) throw new ModelError(`${name} should be float32`);
    expect(scaleName(name), shape.slice(0, 1), false);
  };
  for (const [name, shape] of shapesOf(manifest)) expect(name, shape, shape.length === 2);
}

/** Reads and parses one file of a model or checkpoint; any failure becomes a `ModelError` that names the file. */
export async function readModelFile<T>(location: string | URL, parse: (bytes: Uint8Array) => T): Promise<T> {
  const bytes = await readBytes(location).catch((error: unknown) => {
    throw new ModelError(`cannot read ${location}: ${messageOf(error)}`);
  });
  try {
    return parse(bytes);
  } catch (error) {
    throw new ModelError(`${location} is damaged or not a model file: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

export async function loadModel(files: ModelFiles): Promise<Model> {
  const { manifest, weightsCrc32 } = await readModelFile(files.manifest, (bytes) => {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const fail = (problem: string): Error => new ModelError(problem);
    return {
      manifest: validate(manifestSchema, json, fail),
      ...validate(v.object({ weightsCrc32: v.number() }), json, fail),
    };
  });
  return readModelFile(files.weights, (bytes) => {
    if (crc32(bytes) !== weightsCrc32) throw new ModelError(`its checksum is not the one in ${MANIFEST_FILE}`);
    const { tensors } = readSafetensors(bytes);
    checkShapes(manifest, tensors);
    return { manifest, weights: tensors };
  });
}
