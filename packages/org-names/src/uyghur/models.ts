import { type NgramModel, unpack } from '@ug/ngram-lm';
import names from '../../data/models/names.txt';
import sounds from '../../data/models/sounds.txt';

let models: { names: NgramModel; sounds: NgramModel } | undefined;

/** Character models of whole Chinese names, and of the stretches in them that are spelled by sound. */
export function characterModels(): { names: NgramModel; sounds: NgramModel } {
  models ??= { names: unpack(names), sounds: unpack(sounds) };
  return models;
}
