// Our side of the training benchmark: JOB_FOLDER BACKEND WARM_UP UPDATES
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BackendName, useBackend } from '@ug/nmt-core/train';
import { readSafetensors } from '../../../packages/nmt-core/src/model/safetensors';
import { BFLOAT16, FLOAT32, hasBfloat16 } from '../../../packages/nmt-core/src/train/arithmetic';
import { tokenCount } from '../../../packages/nmt-core/src/train/batches';
import { DropoutMasks } from '../../../packages/nmt-core/src/train/dropout';
import { batchLoss } from '../../../packages/nmt-core/src/train/loss';
import { Optimizer } from '../../../packages/nmt-core/src/train/optimizer';
import { seededRandom } from '../../../packages/nmt-core/src/train/random';
import type { Job } from './training-job';

const [folder = '', backend, warmUp, updates] = process.argv.slice(2);
const { architecture, batches }: Job = JSON.parse(readFileSync(join(folder, 'job.json'), 'utf8'));
const { tensors } = readSafetensors(readFileSync(join(folder, 'weights.safetensors')));
await useBackend(backend as BackendName);
const arithmetic = hasBfloat16() ? BFLOAT16 : FLOAT32;
const optimizer = new Optimizer(tensors.keys(), tensors, arithmetic, 0.15);
const [masks, random] = [new DropoutMasks(0.1, 1), seededRandom(1)];

const losses: number[] = [];
let [start, tokens] = [0, 0];
for (const [i, batch] of batches.slice(0, Number(warmUp) + Number(updates)).entries()) {
  if (i === Number(warmUp)) [start, tokens] = [performance.now(), 0];
  // The warm-up has no dropout, so its losses can be compared with the peer's.
  const dropout = i < Number(warmUp) ? undefined : (size: number) => masks.take(size, random);
  const options = { arithmetic, labelSmoothing: 0.1, dropout };
  losses.push(await optimizer.step((weights) => batchLoss(architecture, weights, batch, options), 0.001, i + 1));
  tokens += tokenCount(batch);
}
console.log(JSON.stringify({ speed: (1000 * tokens) / (performance.now() - start), losses: losses.slice(0, 2) }));
process.exit();
