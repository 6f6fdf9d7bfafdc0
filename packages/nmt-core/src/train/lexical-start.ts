// A small corpus shows most words too rarely for gradients to teach them, while a word aligner needs few examples. So a
// new model starts out as a dictionary: a source token's embedding is near those of its translations, and attention
// hands what it finds straight to the output layer, which is the target embedding.
import { alignedTokens } from '@ug/smt-combine/train';
import type { Tensors } from '../model/safetensors';
import { SOURCE_EMBEDDING, TARGET_EMBEDDING } from '../network/operations';
import type { Example } from './batches';

/** At most this many pairs are aligned, evenly spread. */
const SAMPLE = 100_000;
/** What is left of a source token's random start, which tells synonyms apart. */
const OWN = 0.5;
/** How loudly attention speaks at first, beside the target token's own embedding. */
const GAIN = 2;

/** Changes a Transformer's random `weights` in place. */
export function startFromAlignment(weights: Tensors, examples: readonly Example[]): void {
  const { data: sources, shape } = weights.get(SOURCE_EMBEDDING)!;
  const targets = weights.get(TARGET_EMBEDDING)!.data;
  const width = shape[1]!;
  const stride = Math.ceil(examples.length / SAMPLE);
  const pairs = examples
    .filter((_, i) => i % stride === 0)
    .map(({ source, target }) => [source.slice(0, -1), target.slice(0, -1)] as const);
  const sums = new Float32Array(sources.length);
  for (const [source, target] of alignedTokens(pairs)) {
    for (let i = 0; i < width; i++) sums[source * width + i]! += targets[target * width + i]!;
  }
  for (let start = 0; start < sums.length; start += width) {
    const sum = sums.subarray(start, start + width);
    const scale = Math.sqrt(1 - OWN ** 2) / Math.hypot(...sum);
    if (scale === Infinity) continue;
    for (const [i, value] of sum.entries()) sources[start + i] = OWN * sources[start + i]! + scale * value;
  }
  for (const [name, { data }] of weights) {
    if (!/\.cross\.(value|output)$/.test(name)) continue;
    data.fill(0);
    for (let i = 0; i < width; i++) data[i * width + i] = name.endsWith('value') ? 1 : GAIN;
  }
}
