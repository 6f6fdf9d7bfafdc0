import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { exactMatch } from '@ug/mt-metrics';
import { InputError } from '../errors';
import { FORMAT_VERSION, type Manifest, shapesOf } from '../model/manifest';
import { filesIn, loadModel, MANIFEST_FILE, type Model } from '../model/model';
import { dequantize, quantize } from '../model/quantize';
import { MAX_TOKENS, NeuralTranslator } from '../neural-translator';
import { learnSide, Vocabulary } from '../text/vocabulary';
import { type BackendName, useBackend } from './backend';
import { batchStream, type Example } from './batches';
import { learningRateAt, parseConfig, type Settings, type TrainingConfig } from './config';
import { batchLoss } from './loss';
import { initialWeights, Optimizer } from './optimizer';
import { seededRandom } from './random';
import { CHECKPOINT_FILE, type Checkpoint, loadCheckpoint, saveCheckpoint, saveModel } from './store';

export type Pair = readonly [source: string, target: string];

export interface Progress {
  backend: BackendName;
  update: number;
  updates: number;
  loss: number;
  /** Source and target tokens in this update. */
  tokens: number;
  /** Exact match on the development pairs, from 0 to 1, after an update that was validated. */
  score?: number;
}

export interface TrainOptions {
  pairs: readonly Pair[];
  dev: readonly Pair[];
  from: string;
  to: string;
  /** The folder for the best model and the last checkpoint. */
  out: string;
  config?: TrainingConfig;
  /** What the pairs are and whom to credit, for `model.json`. */
  about?: { data: string; credits: string[] };
  /** A model folder whose architecture, vocabularies and weights to start from. */
  initial?: string | undefined;
  /** Goes on from the checkpoint in `out`, if there is one. Without it, `out` must hold no model. */
  resume?: boolean;
  backend?: BackendName;
  onProgress?: (progress: Progress) => void;
  /** Stops after the current update, with a checkpoint. */
  signal?: AbortSignal;
}

async function startingPoint(options: TrainOptions, settings: Settings): Promise<Checkpoint> {
  const { out, pairs, about = { data: '', credits: [] } } = options;
  if (options.resume && existsSync(join(out, CHECKPOINT_FILE))) return loadCheckpoint(out);
  if ([MANIFEST_FILE, CHECKPOINT_FILE].some((file) => existsSync(join(out, file)))) {
    throw new InputError(`${out} already holds a model; resume its checkpoint or choose another folder`);
  }
  const training = { ...about, pairs: pairs.length, updates: 0 };
  const fresh = { update: 0, bestScore: -1 };
  if (options.initial !== undefined) {
    const { manifest, weights } = await loadModel(filesIn(options.initial));
    training.updates = manifest.training.updates;
    return { ...fresh, manifest: { ...manifest, training }, state: dequantize(weights) };
  }
  const column = (index: 0 | 1): string[] => pairs.map((pair) => pair[index]);
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    architecture: settings.architecture,
    source: learnSide(options.from, column(0), settings.source),
    target: learnSide(options.to, column(1), settings.target),
    training,
  };
  return { ...fresh, manifest, state: initialWeights(shapesOf(manifest), seededRandom(settings.seed)) };
}

function encodePairs(pairs: readonly Pair[], manifest: Manifest): Example[] {
  const [sources, targets] = [new Vocabulary(manifest.source), new Vocabulary(manifest.target)];
  return pairs.map(([source, target], index) => {
    const example = { source: sources.encode(source), target: targets.encode(target) };
    if (Math.max(example.source.length, example.target.length) > MAX_TOKENS) {
      throw new InputError(`training pair ${index + 1} has more than ${MAX_TOKENS} tokens`);
    }
    return example;
  });
}

async function validationScore(model: Model, dev: readonly Pair[]): Promise<number> {
  const translator = await NeuralTranslator.create(model);
  const results = translator.translate(
    dev.map(([text]) => ({ text })),
    { beamSize: 1 },
  );
  return exactMatch(
    results.map(([best]) => best?.text ?? ''),
    dev.map(([, target]) => target),
  );
}

/** Trains a Transformer and keeps in `out` the model that scored best on `dev`. Returns that score. */
export async function train(options: TrainOptions): Promise<number> {
  const settings = parseConfig(options.config ?? {});
  if (options.pairs.length === 0 || options.dev.length === 0) {
    throw new InputError('training needs at least one training pair and one development pair');
  }
  const backend = await useBackend(options.backend);
  const start = await startingPoint(options, settings);
  const { manifest } = start;
  if (manifest.source.language !== options.from || manifest.target.language !== options.to) {
    throw new InputError(
      `the model to start from translates ${manifest.source.language} to ${manifest.target.language}`,
    );
  }
  const { updates, seed, labelSmoothing } = settings;
  const batches = batchStream(encodePairs(options.pairs, manifest), settings.batchTokens, seed, start.update);
  const optimizer = new Optimizer(shapesOf(manifest).keys(), start.state);
  let { bestScore } = start;
  try {
    for (let update = start.update + 1; update <= updates; update++) {
      const batch = batches.next().value;
      const dropout = { rate: settings.dropout, random: seededRandom(seed, update, 0) };
      const loss = optimizer.step(
        (parameters) => batchLoss(manifest.architecture, parameters, batch, { labelSmoothing, dropout }),
        learningRateAt(update, settings),
        update,
      );
      if (!Number.isFinite(loss))
        throw new InputError(`the loss became ${loss} at update ${update}; lower learningRate`);
      const tokens = batch.reduce((sum, { source, target }) => sum + source.length + target.length, 0);
      const progress: Progress = { backend, update, updates, loss, tokens };

      if (update % settings.validateEvery === 0 || update === updates) {
        const model: Model = {
          manifest: { ...manifest, training: { ...manifest.training, updates: manifest.training.updates + update } },
          weights: settings.precision === 'int8' ? quantize(optimizer.weights()) : optimizer.weights(),
        };
        progress.score = await validationScore(model, options.dev);
        if (progress.score >= bestScore) await saveModel(options.out, model);
        bestScore = Math.max(bestScore, progress.score);
      }
      options.onProgress?.(progress);
      await setImmediate();
      const stopped = options.signal?.aborted;
      if (stopped || progress.score !== undefined) {
        await saveCheckpoint(options.out, { manifest, update, bestScore, state: optimizer.state() });
      }
      if (stopped) options.signal?.throwIfAborted();
    }
    return bestScore;
  } finally {
    optimizer.dispose();
  }
}
