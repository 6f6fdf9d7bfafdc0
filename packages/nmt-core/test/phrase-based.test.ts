import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { trainModel } from '@ug/smt-combine/train';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { InputError, ModelError, pipeline } from '../src';

const folder = mkdtempSync(join(tmpdir(), 'phrase-based-'));
const model = join(folder, 'model');
const pairs = [
  ['كىتاب', '书'],
  ['قەلەم', '笔'],
  ['يېڭى', '新'],
  ['يېڭى كىتاب', '新书'],
];
beforeAll(() => trainModel({ train: pairs, dev: pairs, from: 'ug', to: 'zh', out: model, iterations: 0 }));
afterAll(() => rmSync(folder, { recursive: true }));

test('translates with a phrase-based model, and spells unknown words by sound', async () => {
  const translate = await pipeline('translation', { model: pathToFileURL(model) });
  const [known, name, foreign, long] = await translate(['يېڭى قەلەم', 'ئادىل', 'λόγος', 'كىتاب '.repeat(1001)]);
  expect(known.candidates.map(({ text }) => text)).toEqual(['新笔', '笔新']);
  expect(known.candidates.reduce((sum, { score }) => sum + Math.exp(score), 0)).toBeCloseTo(1, 9);
  expect([name.text, foreign.text]).toEqual(['阿迪力', 'λόγος']);
  expect(long.error).toMatch(/more than 1000 tokens/);
});

test('refuses the other direction and a later format', async () => {
  await expect(pipeline('translation', { model, from: 'zh' })).rejects.toThrow(InputError);
  writeFileSync(join(folder, 'model.json'), '{"type":"phrase-based","formatVersion":2}');
  await expect(pipeline('translation', { model: folder })).rejects.toThrow(ModelError);
});
