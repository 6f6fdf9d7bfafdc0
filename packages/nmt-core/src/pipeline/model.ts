import { attempt, InputError } from '../errors';
import { filesIn, readModelFile } from '../model/model';
import type { SentenceTranslator } from '../sentence-translator';
import { DEFAULT_NBEST, isLocation, refuseNeuralOptions, type Settings } from './options';
import type { Engine } from './types';

/**
 * A neural model that you trained, or an ensemble of several, to translate, score pairs and look at attention with.
 *
 * @throws ModelError for a missing or damaged model.
 */
export async function loadTranslator(...folders: (string | URL)[]): Promise<SentenceTranslator> {
  return (await import('../sentence-translator')).SentenceTranslator.load(folders);
}

async function neuralEngine(folder: string | URL, settings: Settings): Promise<Engine> {
  const translator = await loadTranslator(folder, ...(settings.ensemble ?? []));
  const { from, to, decoding } = translator;
  if ((settings.from ?? from) !== from || (settings.to ?? to) !== to) {
    throw new InputError(`the model in ${folder} translates from ${from} to ${to}`);
  }
  const { lengthPenalty, coveragePenalty, lengthRatio, attention, nbest } = settings;
  // The default number of candidates does not widen a model's own beam.
  const beamSize = settings.beamSize ?? Math.max(decoding.beamSize, nbest > DEFAULT_NBEST ? nbest : 1);
  return async (texts) => {
    const problems = texts.map((text) => attempt(() => translator.check(text)));
    const found = translator.translate(
      texts.filter((_, i) => !problems[i]),
      { beamSize, lengthPenalty, coveragePenalty, lengthRatio, attention, nbest },
    );
    return problems.map((problem) => {
      if (problem) return problem;
      const candidates = found.shift()!;
      const [best] = candidates;
      if (!best) return new InputError('the model has no translation for it');
      return {
        candidates: candidates.map(({ logProbability, complete, ...rest }) => ({ ...rest, system: 'model' })),
        confidence: best.complete ? Math.exp(best.logProbability) : 0,
      };
    });
  };
}

/** Runs a model that the user trained. */
export async function modelEngine(settings: Settings): Promise<Engine> {
  if (!isLocation(settings.model)) {
    throw new InputError('no sentence model ships: train one, and give its folder or URL as the model');
  }
  for (const option of ['glossary', 'system', 'gender', 'origin'] as const) {
    if (settings[option] !== undefined) throw new InputError(`${option} applies to names, not to your own model`);
  }
  const { type } = await readModelFile(filesIn(settings.model).manifest, (bytes) => ({
    ...JSON.parse(new TextDecoder().decode(bytes)),
  }));
  if (type !== 'phrase-based') return neuralEngine(settings.model, settings);
  refuseNeuralOptions(settings);
  return (await import('./phrase-based')).phraseBasedEngine(settings.model, settings);
}
