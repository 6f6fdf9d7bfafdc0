import { type NgramModel, unpack } from '@ug/ngram-lm';
import foreign from '../../data/models/foreign.txt?lazy';
import names from '../../data/models/names.txt?lazy';
import sounds from '../../data/models/sounds.txt?lazy';
import { Reader } from './reader';

/** Of whole Chinese names, of the Chinese words in them that are spelled by sound, and of transcribed words. */
const PACKED = { names, sounds, foreign };

const opened: Partial<Record<keyof typeof PACKED, NgramModel>> = {};

export function characterModel(name: keyof typeof PACKED): NgramModel {
  opened[name] ??= unpack(PACKED[name]());
  return opened[name];
}

const readers: Partial<Record<keyof typeof PACKED, Reader>> = {};

export function characterReader(name: keyof typeof PACKED): Reader {
  readers[name] ??= new Reader(characterModel(name));
  return readers[name];
}
