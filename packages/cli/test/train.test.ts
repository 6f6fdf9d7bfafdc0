import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseConfig } from '@ug/nmt-core/train';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { MAIN, scratchFolder, ugnlp } from './run';

const CONFIG = `
architecture: { width: 16, heads: 2, feedForward: 32, encoderLayers: 1, decoderLayers: 1 }
learningRate: 0.02
dropout: 0
validateEvery: 40
metric: exact
`;
const ARGS =
  'train --train pairs.tsv --dev pairs.tsv --from zh --to ug --columns ug,zh --config config.yaml --out model'.split(
    ' ',
  );

function project(config = CONFIG) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'pairs.tsv'), 'سۇ\t水\nئوت\t火\nتاغ %s\t%s山\n'.repeat(10));
  writeFileSync(join(cwd, 'config.yaml'), config);
  return cwd;
}

test('trains through Ctrl-C to a model that translates and is not overwritten', async () => {
  const cwd = project();
  const child = spawn(process.execPath, [MAIN, ...ARGS, '--updates', '100000'], { cwd });
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
    if (stderr.includes('update 40/') && !child.killed) child.kill('SIGINT');
  });
  expect((await once(child, 'close'))[0]).toBe(130);
  expect(stderr).toMatch(/training on the \w+ back end[\s\S]*tokens\/s.*left\nstopped with a checkpoint/);
  expect(stderr).not.toContain('\u001B');

  expect(ugnlp(ARGS, { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining('go on with --resume') });
  const resumed = ugnlp([...ARGS, '--resume', '--updates', '120'], { cwd });
  expect(resumed.stderr).toMatch(/resuming after \d+[\s\S]*saved model: exact 100\.00/);
  expect(ugnlp(['translate', '--model', 'model', '{0}山'], { cwd }).stdout).toBe('تاغ {0}\n');
});

test.each([
  ['dropuot: 0.1', /^error: config.yaml: .*did you mean dropout\?\n$/],
  ['seed: 1\n  dropout: 0.1', /^error: config.yaml: .* at line 1, column \d+\n$/],
])('refuses the config %j in one line', (config, message) => {
  expect(ugnlp(ARGS, { cwd: project(config) })).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('the sample config states the defaults', () => {
  const sample = readFileSync(
    join(createRequire(import.meta.url).resolve('@ug/nmt-core'), '../../train.sample.yaml'),
    'utf8',
  );
  const { preset, architecture, decoding, ...settings } = parseConfig(parse(sample));
  expect(parseConfig({})).toEqual({ ...settings, decoding: {} });
  expect(() => parseConfig(parse(sample.replace(/# (\w+: [\d[b])/g, '$1')))).not.toThrow();
});
