import { attempt, InputError } from '../errors';
import { filesIn, loadModel, readModelFile } from '../model/model';
import { NeuralTranslator } from '../neural-translator';
import { DEFAULT_BEAM } from '../search/beam';
import { isLocation, type Settings } from './options';
import type { Engine } from './types';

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
  if (type === 'phrase-based') return (await import('./phrase-based')).phraseBasedEngine(settings.model, settings);
  const model = await loadModel(filesIn(settings.model));
  const [from, to] = [model.manifest.source.language, model.manifest.target.language];
  if ((settings.from ?? from) !== from || (settings.to ?? to) !== to) {
    throw new InputError(`the model in ${settings.model} translates from ${from} to ${to}`);
  }
  const translator = await NeuralTranslator.create(model);
  const beamSize = Math.max(DEFAULT_BEAM.beamSize, settings.nbest);
  return async (texts) => {
    const problems = texts.map((text) => attempt(() => translator.check(text)));
    const found = translator.translate(
      texts.filter((_, i) => !problems[i]).map((text) => ({ text })),
      { beamSize },
    );
    return problems.map((problem) => {
      if (problem) return problem;
      const candidates = found.shift()!;
      return {
        candidates: candidates.map(({ text, logProbability }) => ({ text, score: logProbability, system: 'model' })),
        confidence: candidates[0]!.origin === 'cut' ? 0 : Math.exp(candidates[0]!.logProbability),
      };
    });
  };
}
