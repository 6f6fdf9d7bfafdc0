import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedBytes, damagedValue, fuzz } from '../../../test/fuzz';
import { pack, readArpa, train, unpack, writeArpa } from '../src';

const TEXTS = ['abcab', 'abb', 'cab', 'ca', 'dcba'];
const model = train(TEXTS, { order: 4 });

function score(opened) {
  for (const text of [...TEXTS, 'bbxd']) expect(opened.score(text)).not.toBeNaN();
}

test('a damaged ARPA file is refused by line, or scores', () =>
  fuzz(damagedBytes(writeArpa(model)), (bytes) => score(readArpa(String(bytes))), /^ARPA line \d+: /, 1000));

test('a damaged packed model is refused, or scores', () => {
  const [header, columns] = pack(model).split('\n');
  const files = fc.oneof(
    damagedBytes(pack(model)).map(String),
    damagedValue(header).map((json) => `${json}\n${columns}\n`),
    damagedBytes(columns, ['letter']).map((bytes) => `${header}\n${bytes}\n`),
  );
  return fuzz(files, (text) => score(unpack(text)), /n-gram model/, 1000);
});
