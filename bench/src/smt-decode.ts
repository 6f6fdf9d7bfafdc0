// Measures a phrase-based model's loading time, speed, memory and quality, from a cold start.
// Usage: npx tsx bench/src/smt-decode.ts DATA_FOLDER MODEL_FOLDER [POPS]
import { chrf } from '@ug/mt-metrics';
import { openModel } from '@ug/smt-combine/train';
import { bleuOf, cpuSeconds, peakMegabytes, readPairs, referencesOf } from './smt-common';

const [data, folder, pops] = process.argv.slice(2);
if (!data || !folder) throw new Error('Usage: smt-decode.ts DATA_FOLDER MODEL_FOLDER [POPS]');

let start = cpuSeconds();
const model = await openModel(folder, pops ? { pops: Number(pops) } : {});
console.log(`loaded in ${(cpuSeconds() - start).toFixed(2)} s`);
for (const set of ['test', 'dev', 'flores-devtest']) {
  const pairs = readPairs(data, set);
  start = cpuSeconds();
  const texts = pairs.map(([source]) => model.translate(source)[0]!.text);
  const speed = pairs.length / (cpuSeconds() - start);
  const quality = `BLEU ${bleuOf(texts, pairs).toFixed(2)}, chrF ${chrf(texts, referencesOf(pairs)).score.toFixed(2)}`;
  console.log(`${set}: ${quality}, ${speed.toFixed(0)} sentences a second, ${peakMegabytes()} MB`);
}
