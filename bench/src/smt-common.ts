import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bleu, pairedBootstrap } from '@ug/mt-metrics';
import type { PhraseModel } from '@ug/smt-combine';
import { openModel, type Pair, type TrainOptions, trainModel } from '@ug/smt-combine/train';

export function readPairs(data: string, name: string): Pair[] {
  const lines = readFileSync(join(data, 'ug-zh', `${name}.tsv`), 'utf8')
    .trimEnd()
    .split('\n');
  return lines.map((line) => line.split('\t', 2) as [string, string]);
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const peakMegabytes = (): number => Math.round(process.resourceUsage().maxRSS / 1024);
export const referencesOf = (pairs: readonly Pair[]): string[] => pairs.map(([, target]) => target);
export const bleuOf = (texts: readonly string[], pairs: readonly Pair[]): number =>
  bleu(texts, referencesOf(pairs), { tokenize: 'zh' }).score;

/** The gain in BLEU over a baseline, with its 95% interval. */
export function gain(baseline: readonly string[], texts: readonly string[], pairs: readonly Pair[]): string {
  const { score, interval } = pairedBootstrap(baseline, texts, referencesOf(pairs), { tokenize: 'zh' }).difference;
  return `${score.toFixed(2)} (${interval.map((end) => end.toFixed(2)).join(' to ')})`;
}

/** Trains a Uyghur-to-Chinese model, unless its folder holds one already. */
export function modelIn(out: string, data: string, options: Partial<TrainOptions>): Promise<PhraseModel> {
  if (existsSync(join(out, 'model.json'))) return openModel(out);
  return trainModel({
    train: readPairs(data, 'train'),
    dev: readPairs(data, 'dev'),
    from: 'ug',
    to: 'zh',
    out,
    ...options,
  });
}
