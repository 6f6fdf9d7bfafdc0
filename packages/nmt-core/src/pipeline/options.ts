import type { NameModel } from '@ug/name-translit';
import * as v from 'valibot';
import { InputError } from '../errors';
import { type Decoding, decodingSchema } from '../model/manifest';
import { integer, validate } from '../validate';

export const NAME_TASKS = ['name', 'organization', 'place', 'person'] as const;
export const SYSTEMS = ['lexicon', 'neural', 'both'] as const;
export const MAX_NBEST = 50;
export const DEFAULT_NBEST = 5;

export type NameTask = (typeof NAME_TASKS)[number];
export type Task = NameTask | 'translation';

export interface GlossaryEntry {
  readonly zh: string;
  readonly ug: string;
}

export type SentenceOptions = { [Key in keyof Decoding]?: number | undefined } & {
  /** Adds each candidate's attention. */
  attention?: boolean | undefined;
};

/** Those of `SentenceOptions` apply to a neural model that you trained. */
export interface PipelineOptions extends SentenceOptions {
  /** For names, `zh` or `ug`. Without `from` and `to`, each name's script decides. */
  from?: string | undefined;
  to?: string | undefined;
  /** The most candidates in a result. It changes the first only by widening your own model's beam. @defaultValue 5 */
  nbest?: number | undefined;
  /** Who is asked about every organisation name. By default the neural model is, only where the lexicon is in doubt. */
  system?: (typeof SYSTEMS)[number] | undefined;
  /** Your own names and terms. They win over the shipped ones, also inside longer names. */
  glossary?: readonly GlossaryEntry[] | undefined;
  /**
   * A model's folder or URL. `translation` needs one; for organisation names it replaces the shipped neural model.
   * For `person` and `place` it is the result of `trainNameModel` or `loadNameModel`.
   */
  model?: string | URL | NameModel | undefined;
  /** Further neural models with the vocabularies of your own. Their probabilities are averaged with its. */
  ensemble?: readonly (string | URL)[] | undefined;
  /** Hints for personal names, as `transliterate` takes them. */
  gender?: 'male' | 'female' | undefined;
  origin?: 'uyghur' | 'chinese' | 'foreign' | undefined;
}

export type Settings = PipelineOptions & { nbest: number };

export const SENTENCE_OPTIONS = { ...v.partial(decodingSchema).entries, attention: v.optional(v.boolean()) };

const schema = v.strictObject({
  ...SENTENCE_OPTIONS,
  from: v.optional(v.string()),
  to: v.optional(v.string()),
  nbest: v.optional(integer(1, MAX_NBEST), DEFAULT_NBEST),
  system: v.optional(v.picklist(SYSTEMS)),
  glossary: v.optional(v.array(v.object({ zh: v.string(), ug: v.string() }))),
  model: v.optional(v.any()),
  ensemble: v.optional(v.array(v.union([v.string(), v.instance(URL)]))),
  gender: v.optional(v.picklist(['male', 'female'])),
  origin: v.optional(v.picklist(['uyghur', 'chinese', 'foreign'])),
});

/** For every system but a neural model that the user trained. */
export function refuseNeuralOptions(options: PipelineOptions): void {
  const keys = ['ensemble', ...Object.keys(SENTENCE_OPTIONS)] as (keyof PipelineOptions)[];
  const option = keys.find((key) => options[key] !== undefined);
  if (option) throw new InputError(`${option} applies only to translation with a neural model that you trained`);
}

export function parseOptions(task: Task, options: PipelineOptions): Settings {
  validate(v.picklist([...NAME_TASKS, 'translation']), task, (problem) => new InputError(`bad task: ${problem}`));
  const settings = validate(schema, options, (problem) => new InputError(`bad option ${problem}`));
  if (task !== 'translation') refuseNeuralOptions(settings);
  return settings;
}

export const isLocation = (model: PipelineOptions['model']): model is string | URL =>
  typeof model === 'string' || model instanceof URL;
