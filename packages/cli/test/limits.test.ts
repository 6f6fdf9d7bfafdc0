import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAIN, scratchFolder } from './run';

const GIGABYTE = 2 ** 30;
/** Caps the heap, and reports the peak of all memory, which includes buffers. */
const CAPPED = [
  '--max-old-space-size=256',
  '--import',
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))",
];
const MAX_KILOBYTES = 2 ** 19;

/** A file that takes no room on disk: its start, and then zeros. */
function sparse(path, size, start = '{"语言":"一行很长的文字"') {
  writeFileSync(path, start.padEnd(2 ** 16, '长'));
  truncateSync(path, size);
}

function oversized() {
  const cwd = scratchFolder();
  sparse(join(cwd, 'huge'), 3 * GIGABYTE);
  mkdirSync(join(cwd, 'manifest'));
  sparse(join(cwd, 'manifest', 'model.json'), GIGABYTE);
  cpSync(new URL('../../nmt-core/test/fixtures/format-2', import.meta.url), join(cwd, 'weights'), { recursive: true });
  sparse(join(cwd, 'weights', 'weights.safetensors'), 3 * GIGABYTE);
  writeFileSync(join(cwd, 'moses.ini'), 'x'.repeat(2 ** 21));
  // The archive's directory says that its part is deflated, and unpacks to 600 MB.
  const book = Buffer.from(zipSync({ part: new Uint8Array(2 ** 20) }, { level: 0 }));
  book.writeUInt16LE(8, book.lastIndexOf('PK\x01\x02') + 10);
  book.writeUInt32LE(600 * 2 ** 20, book.lastIndexOf('PK\x01\x02') + 24);
  writeFileSync(join(cwd, 'bomb.xlsx'), book);
  sparse(join(cwd, 'huge.xlsx'), 1.5 * GIGABYTE, 'PK\x03\x04');
  return cwd;
}

test.each([
  ['decompose learn huge --out codec.json', 'huge, line 1: a line has at most 16777216 characters'],
  ['smt train --train huge --dev huge --from ug --to zh --out m', 'huge, line 1: a line has at most'],
  ['translate --input huge', 'huge, row 1: a row has at most 16777216 characters'],
  ['translate --input bomb.xlsx', 'a workbook has at most 1024 MB'],
  ['translate --input huge.xlsx', 'a workbook has at most 1024 MB'],
  ['translate --model manifest x', 'model.json: such a file has at most 64 MB'],
  ['smt nbest --model manifest x', 'model.json: such a file has at most 64 MB'],
  ['translate --model weights x', 'weights.safetensors: such a file has at most 2047 MB'],
  ['translate --kind person --model huge ئادىل', 'huge: such a file has at most 67108864 characters'],
  ['decompose encode --codec huge 榆', 'huge: such a file has at most 67108864 characters'],
  ['smt import moses.ini --from ug --to zh --out m', 'line 1 has more than 1048576 characters'],
])('ugnlp %s is refused under a memory cap', (line, message) => {
  const options = { cwd: oversized(), encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, [...CAPPED, MAIN, ...line.split(' ')], options);
  const [error, kilobytes] = stderr.split('\n');
  expect([status, error]).toEqual([1, expect.stringContaining(message)]);
  expect(Number(kilobytes)).toBeLessThan(MAX_KILOBYTES);
});
