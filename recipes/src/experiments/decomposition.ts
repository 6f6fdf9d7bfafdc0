// Zhang and Matsumoto (2019) on Japanese and Chinese software messages. runs.ts has the arguments.
import { join } from 'node:path';
import type { Pair, TrainingConfig } from '@ug/nmt-core/train';
import { readTsv } from '../organisations/sources';
import { compare, folder, outcomeOf, printRow } from './runs';

/** The thresholds that did best in the paper, into Chinese and into Japanese. */
const SIDES: Record<string, TrainingConfig['source']> = {
  characters: { units: ['character'], minCount: 1 },
  'codec-20': { units: ['codec'], minCount: 20 },
  'codec-150': { units: ['codec'], minCount: 150 },
};

for (const [from, to] of [
  ['ja', 'zh'],
  ['zh', 'ja'],
] as const) {
  const read = (split: string): Pair[] =>
    readTsv(join(folder('data'), `ja-zh/${split}.tsv`)).map(([ja, zh]) => (from === 'ja' ? [ja!, zh!] : [zh!, ja!]));
  const test = read('test');
  const segmenters = (['word', 'grapheme'] as const).map((granularity) => new Intl.Segmenter(to, { granularity }));
  let baseline: string[] | undefined;
  for (const [name, side] of Object.entries(SIDES)) {
    const outcome = await outcomeOf(`${from}-${to}-${name}`, () => ({
      from,
      to,
      pairs: read('train'),
      dev: read('dev').slice(0, 300),
      sources: [test.map(([source]) => source)],
      config: {
        architecture: { type: 'luong' },
        source: side,
        target: side,
        updates: 1500,
        warmup: 200,
        maxLength: 100,
      },
    }));
    if (!outcome) continue;
    const { vocabulary, parameters, seconds, update, epoch, outputs } = outcome;
    baseline ??= outputs[0]!;
    const scores = segmenters.flatMap((segmenter) => {
      const split = (text: string): string => Array.from(segmenter.segment(text), ({ segment }) => segment).join(' ');
      const references = test.map(([, target]) => [split(target)]);
      const { score, gain } = compare(baseline!.map(split), outputs[0]!.map(split), references, { tokenize: 'none' });
      return [score, outputs[0] === baseline ? '' : gain];
    });
    const sizes = `${vocabulary.source}; ${vocabulary.target}`;
    const minutes = (update * seconds) / 60;
    const times = `${minutes.toFixed(0)}; ${(minutes / epoch).toFixed(1)}`;
    printRow(`${from}→${to}`, name, sizes, (parameters / 1e6).toFixed(2), times, ...scores);
  }
}
