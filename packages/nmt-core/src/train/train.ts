import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../errors';
import { type Decoding, type Manifest, shapesOf } from '../model/manifest';
import { filesIn, loadModel, type Model } from '../model/model';
import { quantize } from '../model/quantize';
import type { Tensors } from '../model/safetensors';
import { DEFAULT_DECODING } from '../sentence-translator';
import { Vocabulary, vocabularySize } from '../text/vocabulary';
import { BFLOAT16, FLOAT32, hasBfloat16 } from './arithmetic';
import { useBackend } from './backend';
import { Corpus, type Encoding, tokenCount } from './batches';
import { parseConfig, type Settings } from './config';
import { DropoutMasks } from './dropout';
import { startFromAlignment } from './lexical-start';
import { batchLoss, type LossOptions } from './loss';
import { Optimizer } from './optimizer';
import type { Progress, TrainingResult, TrainOptions } from './options';
import type { Pair } from './pair';
import { seededRandom } from './random';
import { saveReport } from './report';
import { batchTokensFor, learningRateAt, scheduleFor } from './schedule';
import { masked, parameterCount, startingPoint } from './start';
import { CHECKPOINT_FILE, type Checkpoint, saveCheckpoint, saveModel, type Validation } from './store';
import { averageOf, bestOf, staleness, Validator } from './validation';

/** The most work that a kill can undo, in milliseconds. */
const CHECKPOINT_INTERVAL = 5 * 60_000;

async function encodeCorpus(pairs: readonly Pair[], manifest: Manifest, settings: Settings): Promise<Corpus> {
  const encoding = async (side: 'source' | 'target'): Promise<Encoding> => ({
    vocabulary: await Vocabulary.load(manifest[side]),
    bpeDropout: manifest[side].merges ? settings[side].bpeDropout : 0,
  });
  const texts = masked(pairs, manifest.source.language, manifest.copying);
  const corpus = new Corpus(texts, [await encoding('source'), await encoding('target')], settings.maxLength);
  if (corpus.examples.length > 0) return corpus;
  throw new InputError(`every pair has more than ${settings.maxLength} tokens; split them or raise maxLength`);
}

/** The length cap leaves room for twice the corpus' own ratio. */
function decodingFor({ examples }: Corpus, settings: Settings): Decoding {
  const targets = examples.reduce((sum, { target }) => sum + target.length, 0);
  const ratio = Math.ceil((2 * targets) / (tokenCount(examples) - targets));
  return {
    ...DEFAULT_DECODING,
    lengthRatio: Math.max(DEFAULT_DECODING.lengthRatio, ratio),
    ...(settings.decoding as Partial<Decoding>),
  };
}

function diverged(update: number): Error {
  return new InputError(`the loss stopped being finite at update ${update}; lower learningRate or raise warmup`);
}

/** Scores the latest weights and the average of the recent ones, and saves the better if no earlier model beats it. */
async function validate(
  run: Omit<Checkpoint, 'state'>,
  weights: Tensors,
  { out, settings, validator }: { out: string; settings: Settings; validator: Validator },
): Promise<Pick<Validation, 'score' | 'averagedScore'>> {
  const { manifest } = run;
  const recent = [...run.recent, weights].slice(-settings.average);
  run.recent = recent.slice(recent.length < settings.average ? 0 : 1);
  const models = (recent.length > 1 ? [weights, averageOf(recent)] : [weights]).map(
    (each): Model => ({
      manifest: { ...manifest, training: { ...manifest.training, updates: manifest.training.updates + run.update } },
      weights: settings.precision === 'int8' ? quantize(each) : each,
    }),
  );
  const scores: number[] = [];
  for (const model of models) scores.push(await validator.score(model, { beamSize: 1, lengthPenalty: 0 }));
  const best = Math.max(...scores);
  if (run.history.every((earlier) => best >= bestOf(earlier))) await saveModel(out, models[scores.indexOf(best)]!);
  return { score: scores[0]!, ...(scores.length > 1 && { averagedScore: scores[1] }) };
}

/**
 * Trains a model and keeps in `out` the one that scored best on `dev`.
 *
 * @throws InputError for a bad config or corpus, or a loss that is no longer finite, and the signal's reason on abort.
 */
export async function train(options: TrainOptions): Promise<TrainingResult> {
  const { out, signal } = options;
  if (options.pairs.length === 0 || options.dev.length === 0) {
    throw new InputError('training needs at least one training pair and one development pair');
  }
  const backend = await useBackend(options.backend);
  const { state, ...run } = await startingPoint(options);
  const { manifest } = run;
  const settings = parseConfig(run.config);
  const { seed, labelSmoothing } = settings;
  const corpus = await encodeCorpus(options.pairs, manifest, settings);
  const isNew = run.update === 0 && !run.fineTuning;
  if (isNew && settings.lexicalStart && manifest.architecture.type === 'transformer')
    startFromAlignment(state, corpus.examples);
  manifest.decoding = decodingFor(corpus, settings);
  const batchTokens = batchTokensFor(settings, tokenCount(corpus.examples));
  let batches = corpus.epoch(0, batchTokens, seed);
  const schedule = scheduleFor(settings, batches.length, run.fineTuning);
  const { updates } = schedule;
  if (run.epoch > 0) batches = corpus.epoch(run.epoch, batchTokens, seed);
  const validator = new Validator(options.dev, settings.metric);
  await saveReport(out, run.history, validator.name);
  // The checkpoint of a replaced run must not be resumed as if it were this one's.
  if (run.update === 0) await rm(join(out, CHECKPOINT_FILE), { force: true });

  const arithmetic = settings.bfloat16 && hasBfloat16() ? BFLOAT16 : FLOAT32;
  options.onStart?.({
    backend,
    bfloat16: arithmetic === BFLOAT16,
    parameters: parameterCount(manifest),
    vocabulary: { source: vocabularySize(manifest.source), target: vocabularySize(manifest.target) },
    tooLong: options.pairs.length - corpus.examples.length,
    metric: validator.name,
    update: run.update,
    updates,
  });

  const masks = new DropoutMasks(settings.dropout, seed);
  const optimizer = new Optimizer(shapesOf(manifest).keys(), state, arithmetic, settings.weightDecay);
  state.clear();
  let saved = Date.now();
  try {
    while (run.update < updates && staleness(run.history) < settings.patience) {
      if (run.batch >= batches.length) {
        batches = corpus.epoch(++run.epoch, batchTokens, seed);
        run.batch = 0;
      }
      const batch = batches[run.batch++]!;
      const update = ++run.update;
      const random = seededRandom(seed, update, 0);
      const lossOptions: LossOptions = {
        arithmetic,
        labelSmoothing,
        dropout: masks.rate > 0 ? (size) => masks.take(size, random) : undefined,
        hides: (side) => random() < settings[side].wordDropout,
      };
      const learningRate = learningRateAt(update, schedule);
      const loss = await optimizer.step(
        (parameters) => batchLoss(manifest.architecture, parameters, batch, lossOptions),
        learningRate,
        update,
      );
      if (!Number.isFinite(loss)) throw diverged(update);
      run.losses.push(loss);
      const progress: Progress = { backend, update, updates, loss, tokens: tokenCount(batch) };

      await setImmediate();
      const stopping = signal?.aborted;
      const validating = update % schedule.validateEvery === 0 || update === updates;
      if (stopping || validating || Date.now() - saved > CHECKPOINT_INTERVAL) {
        const current = await optimizer.state();
        const weights: Tensors = new Map([...shapesOf(manifest).keys()].map((name) => [name, current.get(name)!]));
        if ([...weights.values()].some(({ data }) => data.some((value) => !Number.isFinite(value))))
          throw diverged(update);
        if (validating) {
          const losses = run.losses.splice(0);
          progress.validation = {
            update,
            epoch: run.epoch + run.batch / batches.length,
            loss: losses.reduce((sum, each) => sum + each) / losses.length,
            learningRate,
            ...(await validate(run, weights, { out, settings, validator })),
          };
          run.history.push(progress.validation);
          await saveReport(out, run.history, validator.name);
        }
        await saveCheckpoint(out, { ...run, state: current });
        saved = Date.now();
      }
      options.onProgress?.(progress);
      if (stopping) throw signal.reason;
    }
  } finally {
    optimizer.dispose();
    masks.dispose();
  }

  if (run.history.length === 0)
    throw new InputError(`the checkpoint in ${out} is past update ${updates}; raise updates`);
  const model = await loadModel(filesIn(out));
  model.manifest.decoding = manifest.decoding;
  const { score, lengthPenalty } = await validator.tune(model, settings.decoding.lengthPenalty, signal);
  model.manifest.decoding.lengthPenalty = lengthPenalty;
  await saveModel(out, model);
  return {
    score,
    metric: validator.name,
    signature: validator.signature,
    updates: run.update,
    stoppedEarly: run.update < updates,
  };
}
