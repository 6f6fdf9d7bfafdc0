// Trains the phrase-based baseline, and prints each stage's CPU time, the peak memory and the scores.
// Usage: npx tsx bench/src/smt-train.ts DATA_FOLDER MODEL_FOLDER [COPIES]
import { chrf } from '@ug/mt-metrics';
import { type Pair, trainModel } from '@ug/smt-combine/train';
import { bleuOf, cpuSeconds, peakMegabytes, readPairs, referencesOf } from './smt-common';

const [data, out, copies = '1'] = process.argv.slice(2);
if (!data || !out) throw new Error('Usage: smt-train.ts DATA_FOLDER MODEL_FOLDER [COPIES]');

/** Each copy has words and characters of its own, so the tables grow as fast as the corpus: the worst case. */
function disguise([source, target]: Pair, copy: number): Pair {
  if (copy === 0) return [source, target];
  return [
    source.replace(/[ئ-ە]+/g, (word) => 'بپتجچخدرزژسشغفقكگلمن'[copy % 20] + word),
    target.replace(/[一-龥]/g, (each) => String.fromCharCode(0x4e00 + ((each.charCodeAt(0) + 2003 * copy) % 0x51a6))),
  ];
}

const pairs = readPairs(data, 'train');
const train = Array.from({ length: Number(copies) }, (_, copy) => pairs.map((pair) => disguise(pair, copy))).flat();
const start = cpuSeconds();
const elapsed = (): string => `${(cpuSeconds() - start).toFixed(1)} s`;
const model = await trainModel({
  train,
  dev: readPairs(data, 'dev'),
  from: 'ug',
  to: 'zh',
  out,
  onProgress: ({ stage, message }) => console.log(`${elapsed()}, ${peakMegabytes()} MB: ${stage}: ${message}`),
});
console.log(
  `${train.length} pairs: ${elapsed()}, ${peakMegabytes()} MB, heap ${Math.round(process.memoryUsage().heapTotal / 2 ** 20)} MB`,
);
for (const name of ['dev', 'test', 'flores-devtest']) {
  const set = readPairs(data, name);
  const texts = set.map(([source]) => model.translate(source)[0]!.text);
  console.log(
    `${name}: BLEU ${bleuOf(texts, set).toFixed(2)}, chrF ${chrf(texts, referencesOf(set)).score.toFixed(2)}`,
  );
}
