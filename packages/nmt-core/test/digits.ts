import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { seededRandom } from '../src/train/random';

const UYGHUR = 'نۆل بىر ئىككى ئۈچ تۆت بەش'.split(' ');
const CHINESE = [...'零一二三四五'];

/** A small task: up to three digits, as Uyghur words and as Chinese characters. */
export function digitPairs(count, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const digits = Array.from({ length: 1 + Math.floor(3 * random()) }, () => Math.floor(6 * random()));
    return [digits.map((digit) => UYGHUR[digit]).join(' '), digits.map((digit) => CHINESE[digit]).join('')];
  });
}

/** Deep enough for the residual layers of the recurrent ones. */
export const ARCHITECTURES = [
  { type: 'transformer', width: 16, heads: 2, feedForward: 24, encoderLayers: 2, decoderLayers: 2 },
  { type: 'gnmt', width: 8, encoderLayers: 3, decoderLayers: 3 },
  { type: 'luong', width: 8, encoderLayers: 1, decoderLayers: 3 },
];

export const SMALL = {
  architecture: { width: 16, heads: 2, feedForward: 32, encoderLayers: 1, decoderLayers: 1 },
  source: { units: ['word'] },
  target: { units: ['character'], wordDropout: 0 },
  batchTokens: 200,
  learningRate: 0.02,
  dropout: 0,
  metric: 'exact',
};

/** A folder that is removed after the current test. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nmt-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
