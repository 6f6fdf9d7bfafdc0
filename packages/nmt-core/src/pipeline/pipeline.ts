import { InputError } from '../errors';
import { nameEngine } from '../names/engine';
import { modelEngine } from './model';
import { type PipelineOptions, parseOptions, type Task } from './options';
import type { Engine, Ranking, Translation, Translator } from './types';

const BLANK = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}]*$/u;
/** Texts that an engine gets at once, which bounds the memory of a long list. */
const BATCH = 512;

function translationOf(source: string, result: Ranking | Error | undefined, nbest: number): Translation {
  const empty = { source, text: '', confidence: 0, candidates: [] };
  if (result === undefined) return empty;
  if (result instanceof Error) return { ...empty, error: result.message };
  const candidates = result.candidates.slice(0, nbest);
  return { source, text: candidates[0]!.text, confidence: result.confidence, candidates };
}

async function translateAll(engine: Engine, texts: readonly string[], nbest: number): Promise<Translation[]> {
  for (const [index, text] of texts.entries()) {
    if (typeof text !== 'string') throw new InputError(`text ${index + 1} is ${typeof text}, not a string`);
  }
  const distinct = [...new Set(texts)].filter((text) => !BLANK.test(text));
  const translations = new Map<string, Translation>();
  for (let start = 0; start < distinct.length; start += BATCH) {
    const batch = distinct.slice(start, start + BATCH);
    const results = await engine(batch);
    for (const [i, text] of batch.entries()) translations.set(text, translationOf(text, results[i], nbest));
  }
  return texts.map((text) => ({ ...(translations.get(text) ?? translationOf(text, undefined, nbest)) }));
}

/**
 * A function that translates one text or a list. `name` takes any of the three kinds of name, and `translation` runs a
 * model that you trained.
 *
 * @example
 * const translate = await pipeline('organization');
 * (await translate('新疆大学')).text; // 'شىنجاڭ ئۇنىۋېرسىتېتى'
 * @throws InputError for a bad option, and ModelError for a missing or damaged model.
 */
export async function pipeline(task: Task, options: PipelineOptions = {}): Promise<Translator> {
  const settings = parseOptions(task, options);
  const engine = await (task === 'translation' ? modelEngine(settings) : nameEngine(task, settings));

  function translate(text: string): Promise<Translation>;
  function translate(texts: readonly string[]): Promise<Translation[]>;
  async function translate(input: string | readonly string[]): Promise<Translation | Translation[]> {
    if (Array.isArray(input)) return translateAll(engine, input, settings.nbest);
    const [result] = await translateAll(engine, [input as string], settings.nbest);
    if (result!.error !== undefined) throw new InputError(result!.error);
    return result!;
  }
  return translate;
}
