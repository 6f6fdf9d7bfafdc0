// The corpus and the two test sets of the experiments on organisation names.
import { join } from 'node:path';
import type { Pair } from '@ug/nmt-core/train';
import { readRows, readTsv } from '../organisations/sources';
import { folder, type Run } from './runs';

export type Direction = readonly [from: 'zh' | 'ug', to: 'zh' | 'ug'];

export const DIRECTIONS: Direction[] = [
  ['zh', 'ug'],
  ['ug', 'zh'],
];

/** Training pairs that choose the checkpoint, and so stay out of training. */
const VALIDATION = 200;

export const corpusPairs = (direction: Direction, split: 'train' | 'dev'): Pair[] =>
  readTsv(join(folder('corpus'), `${direction.join('-')}.${split}.tsv`)) as [string, string][];

/** The corpus' held-out real names, and the model-labelled development names. */
export function testSets([from, to]: Direction): { sources: string[]; references: string[][] }[] {
  const heldOut = corpusPairs([from, to], 'dev').map(([source, target]) => ({ [from]: [source], [to]: [target] }));
  return [heldOut, readRows(join(folder('data'), 'organisations/dev-model-labelled.jsonl'))].map((rows) => ({
    sources: rows.map((row) => row[from]![0]!),
    references: rows.map((row) => row[to]!),
  }));
}

export function nameRun(direction: Direction, pairs: Pair[], config: Run['config']): Run {
  return {
    from: direction[0],
    to: direction[1],
    pairs: pairs.slice(VALIDATION),
    dev: pairs.slice(0, VALIDATION),
    sources: testSets(direction).map(({ sources }) => sources),
    config: { updates: 600, batchTokens: 2000, metric: 'chrf', decoding: { lengthPenalty: 0 }, ...config },
  };
}
