import type { NameModel } from '@ug/name-translit';
import * as v from 'valibot';
import { InputError } from '../errors';
import { integer, validate } from '../validate';

export const NAME_TASKS = ['name', 'organization', 'place', 'person'] as const;
export const SYSTEMS = ['lexicon', 'neural'] as const;
export const MAX_NBEST = 50;

export type NameTask = (typeof NAME_TASKS)[number];
export type Task = NameTask | 'translation';

export interface GlossaryEntry {
  readonly zh: string;
  readonly ug: string;
}

export interface PipelineOptions {
  /** For names, `zh` or `ug`. Without `from` and `to`, each name's script decides. */
  from?: string | undefined;
  to?: string | undefined;
  /** The most candidates in a result. It never changes the first. @defaultValue 5 */
  nbest?: number | undefined;
  /** Asks one system alone about organisation names. */
  system?: (typeof SYSTEMS)[number] | undefined;
  /** Your own names and terms. They win over the shipped ones, also inside longer names. */
  glossary?: readonly GlossaryEntry[] | undefined;
  /**
   * A model's folder or URL. `translation` needs one; for organisation names it replaces the shipped neural model.
   * For `person` and `place` it is the result of `trainNameModel` or `loadNameModel`.
   */
  model?: string | URL | NameModel | undefined;
  /** Hints for personal names, as `transliterate` takes them. */
  gender?: 'male' | 'female' | undefined;
  origin?: 'uyghur' | 'chinese' | 'foreign' | undefined;
}

export type Settings = PipelineOptions & { nbest: number };

const schema = v.strictObject({
  from: v.optional(v.string()),
  to: v.optional(v.string()),
  nbest: v.optional(integer(1, MAX_NBEST), 5),
  system: v.optional(v.picklist(SYSTEMS)),
  glossary: v.optional(v.array(v.object({ zh: v.string(), ug: v.string() }))),
  model: v.optional(v.any()),
  gender: v.optional(v.picklist(['male', 'female'])),
  origin: v.optional(v.picklist(['uyghur', 'chinese', 'foreign'])),
});

export function parseOptions(task: Task, options: PipelineOptions): Settings {
  validate(v.picklist([...NAME_TASKS, 'translation']), task, (problem) => new InputError(`bad task: ${problem}`));
  return validate(schema, options, (problem) => new InputError(`bad option ${problem}`));
}

export const isLocation = (model: PipelineOptions['model']): model is string | URL =>
  typeof model === 'string' || model instanceof URL;
