// The model and batches that both sides of the training benchmark work on.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSafetensors } from '../../../packages/nmt-core/src/model/safetensors';
import { type Architecture, parameterShapes } from '../../../packages/nmt-core/src/network/architecture';
import { Vocabulary, vocabularySize } from '../../../packages/nmt-core/src/text/vocabulary';
import { Corpus, type Example } from '../../../packages/nmt-core/src/train/batches';
import { initialWeights } from '../../../packages/nmt-core/src/train/optimizer';
import { DEFAULT_SIZES } from '../../../packages/nmt-core/src/train/presets';
import { seededRandom } from '../../../packages/nmt-core/src/train/random';
import { learnSide } from '../../../packages/nmt-core/src/train/sides';
import { readPairs } from '../smt-common';

export interface Job {
  architecture: Architecture;
  batches: Example[][];
}

/** Writes `job.json` and `weights.safetensors`: the default model for Uyghur to Chinese, before training. */
export async function writeJob(data: string, folder: string): Promise<void> {
  const pairs = readPairs(data, 'train');
  const side = async (language: string, column: 0 | 1) => {
    const texts = pairs.map((pair) => pair[column]);
    const learned = await learnSide(language, texts, { units: ['bpe'], minCount: 2 });
    return { size: vocabularySize(learned), vocabulary: await Vocabulary.load(learned), bpeDropout: 0 };
  };
  const [source, target] = [await side('ug', 0), await side('zh', 1)];
  const architecture: Architecture = { type: 'transformer', ...DEFAULT_SIZES.transformer };
  const job: Job = { architecture, batches: new Corpus(pairs, [source, target], 256).epoch(0, 4000, 1) };
  const weights = initialWeights(parameterShapes(architecture, source.size, target.size), seededRandom(1));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'job.json'), JSON.stringify(job));
  writeFileSync(join(folder, 'weights.safetensors'), writeSafetensors(weights));
}
