import { NameError, transliterate } from '@ug/name-translit';
import { loadModel, type UnknownWordHook } from '@ug/smt-combine';
import { readBytes } from '#io';
import { attempt, InputError, ModelError, messageOf } from '../errors';
import type { Settings } from './options';
import type { Engine } from './types';

/** The candidates that share the probability. It is fixed, so that the confidence does not depend on `nbest`. */
const RIVALS = 10;

/** Spells an unknown word by its sound, between Uyghur and Chinese. */
function soundHook(languages: readonly string[]): UnknownWordHook | undefined {
  const [from, to] = languages.map((tag) => tag.toLowerCase().replace(/-(arab|hans|cn)\b/g, ''));
  if (!(from === 'ug' && to === 'zh') && !(from === 'zh' && to === 'ug')) return undefined;
  return (word) => {
    try {
      return transliterate(word, { to })[0]?.text;
    } catch (error) {
      if (error instanceof NameError) return undefined;
      throw error;
    }
  };
}

/** Runs a model of `@ug/smt-combine`. */
export async function phraseBasedEngine(folder: string | URL, settings: Settings): Promise<Engine> {
  const prefix = String(folder).replace(/[/\\]?$/, '/');
  const model = await loadModel((name) => readBytes(prefix + name)).catch((error: unknown) => {
    throw new ModelError(`${folder}: ${messageOf(error)}`);
  });
  const { from, to } = model.manifest;
  if ((settings.from ?? from) !== from || (settings.to ?? to) !== to) {
    throw new InputError(`the model in ${folder} translates from ${from} to ${to}`);
  }
  const options = { nbest: Math.max(RIVALS, settings.nbest), unknownWord: soundHook([from, to]) };
  return async (texts) =>
    texts.map((source) =>
      attempt(() => {
        const found = model.translate(source, options);
        const top = found[0]!.score;
        const total = found.slice(0, RIVALS).reduce((sum, { score }) => sum + Math.exp(score - top), 0);
        return {
          candidates: found.map(({ text, score }) => ({
            text,
            score: score - top - Math.log(total),
            system: 'model' as const,
          })),
          confidence: 1 / total,
        };
      }),
    );
}
