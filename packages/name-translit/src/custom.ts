import { prepare } from './input.js';
import type { PairModel } from './pairs/model.js';
import { openPairModel, savePairModel } from './pairs/saved.js';
import { trainPairModel } from './pairs/train.js';
import type { NamePair } from './types.js';

/** A model of your own names, for the `model` option of `transliterate`. It is plain data, so a worker can be sent it. */
export interface NameModel {
  readonly json: string;
}

export interface NameTrainingOptions {
  /** Called for each pair that is not a name in both languages, which is then skipped. Without it, training throws. */
  readonly onSkip?: (index: number, error: Error) => void;
}

const opened = new WeakMap<NameModel, PairModel>();

export function pairModelOf(model: NameModel): PairModel {
  if (typeof model.json !== 'string') throw new TypeError('model must come from trainNameModel or loadNameModel.');
  if (!opened.has(model)) opened.set(model, openPairModel(model.json));
  return opened.get(model)!;
}

function preparePair({ ug, zh, gender }: NamePair): NamePair {
  if (gender !== undefined && gender !== 'male' && gender !== 'female') {
    throw new RangeError(`gender must be 'male' or 'female', not '${gender}'.`);
  }
  return { ug: prepare(ug, 'ug'), zh: prepare(zh, 'zh'), gender };
}

/** The pair, and its words as pairs of their own if it is a full name with as many on each side. */
function withWords(pair: NamePair): NamePair[] {
  const [ug, zh] = [pair.ug.split(' '), pair.zh.split('·')];
  if (zh.length === 1 || zh.length !== ug.length) return [pair];
  return [pair, ...ug.map((word, i) => ({ ug: word, zh: zh[i]!, gender: i === 0 ? pair.gender : undefined }))];
}

/**
 * Learns to transliterate both ways from pairs of names, and remembers the pairs themselves.
 * @throws RangeError if there is no usable pair, or, without `onSkip`, at the first unusable one.
 */
export function trainNameModel(pairs: Iterable<NamePair>, { onSkip }: NameTrainingOptions = {}): NameModel {
  const prepared = [...pairs].flatMap((pair, index) => {
    try {
      return withWords(preparePair(pair));
    } catch (cause) {
      if (!onSkip) throw new RangeError(`Pair ${index + 1}: ${(cause as Error).message}`, { cause });
      onSkip(index, cause as Error);
      return [];
    }
  });
  if (prepared.length === 0) throw new RangeError('There are no pairs of names to learn from.');
  return { json: savePairModel(trainPairModel(prepared)) };
}

/** The model as JSON. It holds the training pairs, so keep it as private as they are. */
export function saveNameModel(model: NameModel): string {
  return model.json;
}

/**
 * Reads the output of {@link saveNameModel}.
 * @throws SyntaxError if it is something else, is damaged, or has another format version.
 */
export function loadNameModel(json: string): NameModel {
  const model = { json };
  const { ngrams, contexts } = pairModelOf(model).proposer;
  for (const unpack of Object.values({ ...ngrams, ...contexts })) unpack();
  return model;
}
