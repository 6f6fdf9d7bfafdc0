import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import crc32 from 'crc-32';
import { InputError } from '../errors';
import { FORMAT_VERSION, type Manifest, shapesOf } from '../model/manifest';
import { filesIn, loadModel, MANIFEST_FILE, type Model, WEIGHTS_FILE } from '../model/model';
import { dequantize } from '../model/quantize';
import { elementCount } from '../model/safetensors';
import { organizationModel } from '../shipped';
import { masker } from '../text/copy';
import { slotsOf } from '../text/slots';
import { architectureOf, parseConfig, type Settings } from './config';
import { alphabetOf, learnCopying } from './copying';
import { initialWeights } from './optimizer';
import type { TrainOptions } from './options';
import type { Pair } from './pair';
import { seededRandom } from './random';
import { learnSide } from './sides';
import { CHECKPOINT_FILE, CHECKPOINT_VERSION, type Checkpoint, loadCheckpoint } from './store';

/** Node reads no larger file. */
const MAX_CHECKPOINT_BYTES = 2 ** 31 - 2 ** 24;

/** The pairs as a model reads and writes them. */
export function masked(pairs: readonly Pair[], language: string, copying: Manifest['copying']): Pair[] {
  const maskOf = masker(language, copying);
  return pairs.map(([source, target]) => {
    const mask = maskOf(source);
    return [mask.source, mask.hide(target)];
  });
}

export const parameterCount = (manifest: Manifest): number =>
  [...shapesOf(manifest).values()].reduce((sum, shape) => sum + elementCount(shape), 0);

function checkSize(manifest: Manifest, { average }: Settings): void {
  const most = Math.floor(MAX_CHECKPOINT_BYTES / (4 * (average + 2)));
  if (parameterCount(manifest) <= most) return;
  throw new InputError(
    `the model has ${parameterCount(manifest)} parameters, and a checkpoint holds ${most}; lower its sizes or average`,
  );
}

async function newModel({ pairs, from, to }: TrainOptions, settings: Settings): Promise<Model> {
  const copying = settings.copy ? learnCopying(masked(pairs, from, undefined)) : undefined;
  const texts = masked(pairs, from, copying);
  const column = (index: 0 | 1): string[] => texts.map((pair) => pair[index]);
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    architecture: architectureOf(settings),
    source: await learnSide(from, column(0), settings.source, copying && slotsOf(copying)),
    target: await learnSide(to, column(1), settings.target, copying && slotsOf(copying)),
    copying,
    training: { data: '', credits: [], pairs: 0, updates: 0 },
  };
  checkSize(manifest, settings);
  return { manifest, weights: initialWeights(shapesOf(manifest), seededRandom(settings.seed)) };
}

async function initialModel(initial: string, { pairs, to }: TrainOptions): Promise<Model> {
  const files = initial === 'organization' ? organizationModel(to === 'ug' ? 'ug' : 'zh') : filesIn(initial);
  const { manifest, weights } = await loadModel(files);
  if (manifest.copying) manifest.copying.alphabet = alphabetOf(pairs, manifest.copying.alphabet);
  return { manifest, weights: dequantize(weights) };
}

function checkFits(manifest: Manifest, { from, to }: TrainOptions, settings: Settings): void {
  const { source, target, architecture } = manifest;
  if (source.language !== from || target.language !== to) {
    throw new InputError(`the model to start from translates ${source.language} to ${target.language}`);
  }
  if (!isDeepStrictEqual(architecture, { ...architecture, ...(settings.architecture && architectureOf(settings)) })) {
    throw new InputError(
      `the model to start from is ${JSON.stringify(architecture)}; leave architecture out of the config`,
    );
  }
  checkSize(manifest, settings);
}

/** The checkpoint to resume, or one for update 0. */
export async function startingPoint(options: TrainOptions): Promise<Checkpoint> {
  const { out, pairs, dev, initial, about } = options;
  const holds = (file: string): boolean => existsSync(join(out, file));
  const settings = parseConfig(options.config ?? {});
  const corpus = [pairs, dev].flat().reduce((sum, pair) => crc32.str(`${pair.join('\t')}\n`, sum), 0);
  if (options.resume && holds(CHECKPOINT_FILE)) {
    const checkpoint = await loadCheckpoint(out);
    checkFits(checkpoint.manifest, options, settings);
    if (checkpoint.corpus !== corpus) {
      throw new InputError(
        `the checkpoint in ${out} is of other pairs; resume with those, or fine-tune into another folder`,
      );
    }
    return { ...checkpoint, config: { ...(checkpoint.config as object), ...options.config } };
  }
  if (!options.force && [MANIFEST_FILE, WEIGHTS_FILE, CHECKPOINT_FILE].some(holds)) {
    const resumable = holds(CHECKPOINT_FILE) ? 'go on with --resume, ' : '';
    throw new InputError(`${out} already holds a model; ${resumable}replace it with --force or choose another folder`);
  }

  const { manifest, weights } = await (initial === undefined
    ? newModel(options, settings)
    : initialModel(initial, options));
  checkFits(manifest, options, settings);
  const earlier = manifest.training;
  const training = {
    data: [...new Set([earlier.data, about?.data])].filter(Boolean).join('; then '),
    credits: [...new Set([...earlier.credits, ...(about?.credits ?? [])])],
    pairs: pairs.length,
    updates: earlier.updates,
  };
  return {
    version: CHECKPOINT_VERSION,
    manifest: { ...manifest, formatVersion: FORMAT_VERSION, training },
    config: options.config ?? {},
    corpus,
    fineTuning: initial !== undefined,
    ...{ update: 0, epoch: 0, batch: 0, losses: [], history: [], state: weights, recent: [] },
  };
}
