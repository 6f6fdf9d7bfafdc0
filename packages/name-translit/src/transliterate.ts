import { type NameModel, pairModelOf } from './custom.js';
import { withEstablished } from './established.js';
import { NameError, prepare } from './input.js';
import { readPaired } from './origins/paired.js';
import { explain, spellOut } from './semantic.js';
import { shippedTraditions } from './shipped.js';
import { type Candidate, type Hints, type Language, sourceOf } from './types.js';

export interface TransliterateOptions extends Hints {
  readonly to: Language;
  /** The most candidates to return. @defaultValue 1 */
  readonly nbest?: number;
  /** Your own model, in place of the shipped ones. `origin` does not apply to it. */
  readonly model?: NameModel;
}

/** Lists are cut no shorter than this before they are mixed, so that the first candidate does not depend on `nbest`. */
const SHORTEST_LIST = 10;

const CHOICES = {
  to: ['ug', 'zh'],
  origin: [undefined, 'uyghur', 'chinese', 'foreign'],
  gender: [undefined, 'male', 'female'],
  kind: [undefined, 'person', 'place'],
} as const;

function checkOptions(options: TransliterateOptions): void {
  for (const option of ['to', 'origin', 'gender', 'kind'] as const) {
    const allowed: readonly unknown[] = CHOICES[option];
    if (!allowed.includes(options?.[option])) {
      throw new RangeError(`${option} must be one of ${allowed.filter(Boolean).join(', ')}; got ${options?.[option]}.`);
    }
  }
  const { nbest = 1 } = options;
  if (!Number.isInteger(nbest) || nbest < 1) throw new RangeError(`nbest must be a positive integer, not ${nbest}.`);
}

/**
 * Writes a personal or place name in the other language, by its sound. Candidates come likeliest first, and
 * `Math.exp(score)` estimates the chance that one is right. There are none if nothing can write the name.
 *
 * @throws NameError if the text is empty, overlong, or not all in a script of the other language.
 * @example transliterate('ئادىل', { to: 'zh' }) // [{ text: '阿迪力', score: … }]
 */
export function transliterate(text: string, options: TransliterateOptions): Candidate[] {
  checkOptions(options);
  const { to, nbest = 1, model, origin, gender, kind = gender && 'person' } = options;
  const name = prepare(text, sourceOf(to));
  const limit = Math.max(nbest, SHORTEST_LIST);
  if (model)
    return readPaired(pairModelOf(model), name, to, { gender, kind }, kind !== 'person')
      .spell(limit)
      .slice(0, nbest);
  const candidates = spellOut(explain(shippedTraditions(), name, to, { origin, gender, kind }), limit);
  return (origin || kind === 'place' ? candidates : withEstablished(name, to, candidates)).slice(0, nbest);
}

/**
 * Whether the shipped lexicons hold each word of a name, so that its spelling is looked up and not guessed. It is false
 * for text that `transliterate` refuses.
 */
export function isListed(text: string, options: Pick<TransliterateOptions, 'to'>): boolean {
  checkOptions(options);
  try {
    const name = prepare(text, sourceOf(options.to));
    return shippedTraditions().some(({ kind, read }) => kind !== 'place' && read(name, options.to, {})?.listed);
  } catch (error) {
    if (error instanceof NameError) return false;
    throw error;
  }
}

/** The estimated chance, from 0 to 1, that the first candidate of a result is right. */
export function confidenceOf(candidates: readonly Candidate[]): number {
  return Math.min(1, Math.exp(candidates[0]?.score ?? -Infinity));
}
