import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { loadTranslator, pipeline } from '../src';
import { parseConfig, train, useBackend } from '../src/train';
import { architectureOf } from '../src/train/config';
import { PRESET_NAMES } from '../src/train/presets';
import { loadCheckpoint } from '../src/train/store';
import { averageOf } from '../src/train/validation';
import { digitPairs, newFolder, SMALL } from './digits';

await useBackend();
const pairs = digitPairs(300);
const FIXTURE = fileURLToPath(new URL('fixtures/format-1', import.meta.url));

const run = (out, config, options = {}) =>
  train({ pairs, dev: digitPairs(20, 2), from: 'ug', to: 'zh', out, config: { ...SMALL, ...config }, ...options });
const read = (out, name) => readFileSync(join(out, name), 'latin1');

test.each([
  ['transformer', 1],
  ['gnmt', 2],
  ['luong', 1],
])('a %s learns a small task', async (type, decoderLayers) => {
  const out = newFolder();
  const { score } = await run(out, {
    architecture: { ...SMALL.architecture, type, decoderLayers },
    updates: type === 'transformer' ? 300 : 150,
  });
  expect(score).toBeGreaterThanOrEqual(90);
  const translate = await pipeline('translation', { model: out });
  expect((await translate('بەش نۆل ئۈچ')).text).toBe('五零三');
});

describe('resuming', () => {
  const config = {
    updates: 12,
    validateEvery: 3,
    batchTokens: 700,
    dropout: 0.1,
    source: { merges: 9, wordDropout: 0.1 },
  };

  async function interrupted(out, at) {
    const stop = new AbortController();
    const onProgress = ({ update }) => update === at && stop.abort();
    await expect(run(out, config, { signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
  }

  test('equals not stopping, and leaks no tensor', async () => {
    const [whole, stopped, killed] = [newFolder(), newFolder(), newFolder()];
    const before = tf.memory().numTensors;
    await run(whole, config);
    await interrupted(stopped, 7);
    expect(await loadCheckpoint(stopped)).toMatchObject({ update: 8, epoch: 1 });
    // A failure writes no checkpoint, so the updates since the last one are taken again.
    const onProgress = ({ update }) => update === 5 && expect.fail('killed');
    await expect(run(killed, config, { onProgress })).rejects.toThrow('killed');
    for (const out of [stopped, killed]) {
      await run(out, {}, { resume: true, config: undefined });
      expect(readdirSync(out)).toEqual([
        'checkpoint.safetensors',
        'learning-curve.svg',
        'metrics.jsonl',
        'model.json',
        'weights.safetensors',
      ]);
      for (const name of readdirSync(out).slice(1)) expect(read(out, name) === read(whole, name), name).toBe(true);
      expect((await loadCheckpoint(out)).state).toEqual((await loadCheckpoint(whole)).state);
    }
    expect(tf.memory().numTensors).toBe(before);
  });

  test('refuses other pairs, another architecture and a damaged checkpoint', async () => {
    const out = newFolder();
    await interrupted(out, 1);
    await expect(run(out, config, { resume: true, pairs: pairs.slice(1) })).rejects.toThrow('is of other pairs');
    await expect(run(out, { architecture: { width: 32 } }, { resume: true })).rejects.toThrow('leave architecture out');
    writeFileSync(join(out, 'checkpoint.safetensors'), read(out, 'checkpoint.safetensors').slice(0, 999), 'latin1');
    await expect(run(out, config, { resume: true })).rejects.toThrow('checkpoint.safetensors is damaged');
  });
});

test('the seed decides the weights, and a model is replaced only on request', async () => {
  const out = newFolder();
  await run(out, { updates: 2 });
  const first = read(out, 'weights.safetensors');
  await expect(run(out, { updates: 2, seed: 2 })).rejects.toThrow(/already holds a model.*--force/);
  expect(read(out, 'weights.safetensors') === first).toBe(true);
  await run(out, { updates: 2, seed: 2 }, { force: true });
  expect(read(out, 'weights.safetensors') === first).toBe(false);
});

test('fine-tuning starts from what a model knows, and stops early when nothing improves', async () => {
  const out = newFolder();
  const config = { learningRate: 1e-4, updates: 99, validateEvery: 2, patience: 2 };
  const result = await run(out, config, { initial: FIXTURE, about: { data: 'More digits', credits: ['Us'] } });
  expect(result).toMatchObject({ score: 100, updates: 6, stoppedEarly: true });
  expect(JSON.parse(read(out, 'model.json')).training).toMatchObject({
    data: 'Generated strings of digits; then More digits',
    updates: 306,
  });
  const log = read(out, 'metrics.jsonl').trim().split('\n').map(JSON.parse);
  expect(log).toMatchObject([{ update: 2, score: 100 }, { averagedScore: 100 }, { metric: 'exact' }]);
  expect(read(out, 'learning-curve.svg').match(/<circle/g)).toHaveLength(3 + 3 + 2);
  await expect(run(newFolder(), config, { initial: FIXTURE, from: 'ja' })).rejects.toThrow('translates ug to zh');
});

test('the shipped model can be fine-tuned', async () => {
  const out = newFolder();
  const names = [['库车市教育局', 'كۇچا شەھەرلىك مائارىپ ئىدارىسى']];
  await train({ pairs: names, dev: names, from: 'zh', to: 'ug', out, initial: 'organization', config: { updates: 1 } });
  expect((await loadTranslator(out)).translate(['喀什大学'])[0][0].text).toBe('قەشقەر ئۇنىۋېرسىتېتى');
});

test('checkpoints are averaged value by value', () => {
  const weights = (...values) => new Map([['w', { shape: [2], data: Float32Array.from(values) }]]);
  expect(averageOf([weights(1, 8), weights(2, -2)])).toEqual(weights(1.5, 3));
});

test('a loss that is not finite stops with its remedy, and saves no model', async () => {
  const out = newFolder();
  const before = tf.memory().numTensors;
  await expect(run(out, { learningRate: 1e30, updates: 9 })).rejects.toThrow(/finite at update \d; lower learningRate/);
  expect(readdirSync(out)).not.toContain('model.json');
  expect(tf.memory().numTensors).toBe(before);
});

test.each([
  [{ learningrate: 1 }, {}, 'learningrate: unknown key; did you mean learningRate?'],
  [{ architecture: { widht: 8 } }, {}, 'architecture.widht: unknown key; did you mean width?'],
  [{ architecture: { width: 24 } }, {}, 'multiple of 4 × heads'],
  [{ source: { units: ['character', 'word'] } }, {}, 'coarsest first'],
  [{ dropout: 1 }, {}, /dropout: .*<1/],
  [{ architecture: { width: 4096 } }, {}, 'lower its sizes'],
  [{ maxLength: 2 }, { pairs: [['بىر بىر', '一一']] }, 'raise maxLength'],
  [{}, { pairs: [] }, 'at least one training pair'],
])('refuses %j %j', async (config, options, message) => {
  await expect(run(newFolder(), config, options)).rejects.toThrow(message);
});

test("presets give the papers' sizes, under the config's own keys", () => {
  expect(PRESET_NAMES.map((preset) => architectureOf(parseConfig({ preset })).width)).toEqual([256, 64, 512, 512, 512]);
  const settings = parseConfig({ preset: 'wumaier-gnmt', architecture: { width: 64 } });
  expect(architectureOf(settings)).toEqual({ type: 'gnmt', width: 64, encoderLayers: 4, decoderLayers: 4 });
});
