import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedBytes, damagedJson, damagedValue, fuzz } from '../../../test/fuzz';
import { pipeline } from '../src';
import { train } from '../src/train';
import { digitPairs, newFolder, SMALL } from './digits';

const fixture = (format, name = '') => new URL(`fixtures/${format}/${name}`, import.meta.url);

function copyOf(format) {
  const folder = newFolder();
  cpSync(fixture(format), folder, { recursive: true });
  return folder;
}

async function translateWith(model) {
  const [{ text, confidence }] = await (await pipeline('translation', { model }))(['بەش 42 ئۈچ']);
  expect(text).toBeTypeOf('string');
  expect(confidence).not.toBeNaN();
}

/** A safetensors file whose length field or header is damaged, the latter by `damage`. */
function damagedHeader(file, damage) {
  const end = 8 + file.readUInt32LE(0);
  const withHeader = (json) => {
    const length = Buffer.alloc(8);
    length.writeUInt32LE(Buffer.byteLength(json));
    return Buffer.concat([length, Buffer.from(json), file.subarray(end)]);
  };
  return fc.oneof(
    { weight: 6, arbitrary: damage(String(file.subarray(8, end))).map(withHeader) },
    damagedBytes(file.subarray(0, 8), ['byte']).map((length) => Buffer.concat([length, file.subarray(8)])),
    damagedBytes(file, ['cut']),
  );
}

test.each(['format-1', 'format-2'])('a damaged model.json of %s is refused, or translates', (format) => {
  const folder = copyOf(format);
  return fuzz(
    damagedJson(readFileSync(fixture(format, 'model.json'), 'utf8')),
    (json) => {
      writeFileSync(join(folder, 'model.json'), json);
      return translateWith(folder);
    },
    /nmt-\w+|vocabulary for \S+ is damaged/,
  );
});

test('damaged weights are refused or translate, even when their checksum fits', () => {
  const folder = copyOf('format-2');
  const manifest = JSON.parse(readFileSync(join(folder, 'model.json'), 'utf8'));
  return fuzz(
    damagedHeader(readFileSync(join(folder, 'weights.safetensors')), damagedJson),
    (bytes) => {
      writeFileSync(join(folder, 'weights.safetensors'), bytes);
      writeFileSync(join(folder, 'model.json'), JSON.stringify({ ...manifest, weightsCrc32: crc32(bytes) }));
      return translateWith(folder);
    },
    /weights\.safetensors/,
  );
});

test('a damaged checkpoint is refused, or training goes on', async () => {
  const [out, pairs] = [newFolder(), digitPairs(8)];
  const options = { pairs, dev: pairs.slice(0, 1), from: 'ug', to: 'zh', out };
  await train({ ...options, config: { ...SMALL, updates: 2, validateEvery: 1 } });
  const path = join(out, 'checkpoint.safetensors');
  const withRecord = (json) => {
    const header = JSON.parse(json);
    return damagedValue(header.__metadata__.checkpoint).map((checkpoint) =>
      JSON.stringify({ ...header, __metadata__: { ...header.__metadata__, checkpoint } }),
    );
  };
  await fuzz(
    damagedHeader(readFileSync(path), (json) => fc.oneof(damagedJson(json), withRecord(json))),
    (bytes) => {
      writeFileSync(path, bytes);
      return train({ ...options, resume: true, config: { updates: 3 } });
    },
    /checkpoint|model to start from|config/,
    60,
  );
});
