import { cleanName } from '@ug/org-names';
import { InputError } from '../errors';
import { MAX_NBEST, type PipelineOptions } from '../pipeline/options';
import { pipeline } from '../pipeline/pipeline';
import type { Translation } from '../pipeline/types';

export interface RoundTripOptions extends Pick<PipelineOptions, 'glossary' | 'system'> {
  /** The least confidence in the Uyghur of a pair that is kept, from 0 to 1. @defaultValue 0.8 */
  minConfidence?: number | undefined;
}

/**
 * `kept`, or the first test that a name fails: it is `untranslatable`, its translation is `unsure`, the neural model
 * has `disputed` it, or it comes back `changed`.
 */
export type Verdict = 'kept' | 'untranslatable' | 'unsure' | 'disputed' | 'changed';

export interface RoundTrip {
  /** The name in simplified characters, without stray spaces. */
  zh: string;
  /** Its translation; empty if it has none. */
  ug: string;
  confidence: number;
  verdict: Verdict;
}

/**
 * Whether the neural model likes another translation better. The lexicon's whole names and the glossary's terms need no
 * second opinion.
 */
function isDisputed({ candidates }: Translation): boolean {
  const { system, parts, neural } = candidates[0]!;
  if (neural === undefined || system === 'glossary' || parts?.length === 1) return false;
  return candidates.some((rival) => (rival.neural ?? -Infinity) > neural);
}

/** The verdict on a translation before its way back. */
export function verdictOf(translation: Translation, minConfidence: number): Verdict {
  if (translation.text === '') return 'untranslatable';
  if (translation.confidence < minConfidence) return 'unsure';
  return isDisputed(translation) ? 'disputed' : 'kept';
}

/**
 * A function that judges Chinese organisation names for a parallel corpus, in order. A name is kept when it returns
 * unchanged from Uyghur (Wumaier et al. 2020, section 3.4). Since a word spelled by sound returns too easily, the
 * translation must also be confident, and the lexicon and the neural model must agree on it.
 *
 * @example
 * const judge = await roundTripFilter();
 * await judge(['新疆大学']); // [{ zh: '新疆大学', ug: 'شىنجاڭ ئۇنىۋېرسىتېتى', confidence, verdict: 'kept' }]
 * @throws InputError for a bad option.
 */
export async function roundTripFilter({
  minConfidence = 0.8,
  ...options
}: RoundTripOptions = {}): Promise<(names: readonly string[]) => Promise<RoundTrip[]>> {
  if (!(minConfidence >= 0 && minConfidence <= 1)) {
    throw new InputError(`bad option minConfidence: ${minConfidence} is not between 0 and 1`);
  }
  const forth = await pipeline('organization', {
    ...options,
    system: options.system ?? 'both',
    from: 'zh',
    nbest: MAX_NBEST,
  });
  const back = await pipeline('organization', { ...options, from: 'ug', nbest: 1 });

  return async (names) => {
    const trips = (await forth(names)).map((translation) => ({
      zh: cleanName(translation.source, 'zh'),
      ug: translation.text,
      confidence: translation.confidence,
      verdict: verdictOf(translation, minConfidence),
    }));
    const hopeful = trips.filter(({ verdict }) => verdict === 'kept');
    const returned = await back(hopeful.map(({ ug }) => ug));
    for (const [i, trip] of hopeful.entries()) if (returned[i]!.text !== trip.zh) trip.verdict = 'changed';
    return trips;
  };
}
