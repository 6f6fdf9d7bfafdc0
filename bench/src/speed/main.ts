// Prints the table of docs/performance.md: npm run bench -- DATA [SUITE…] [--ctranslate2 PATH] [--moses PATH] [--python PATH]
import { mkdtempDisposableSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Measurement, Row, Suite } from './suite';

const SUITES = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ctranslate2: { type: 'string' }, moses: { type: 'string' }, python: { type: 'string' } },
});
const [data, ...chosen] = positionals;
if (!data || chosen.some((name) => !SUITES.includes(name))) {
  console.error(`error: give the data folder, and then any of ${SUITES.join(', ')}`);
  process.exit(1);
}

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;
const memory = (side: Measurement | undefined): string => (side?.megabytes ? side.megabytes.toFixed(0) : '–');

function cellsOf({ work, unit, ours, peer, theirs }: Row): string[] {
  const speed = theirs && (unit.endsWith('/s') ? ours.value / theirs.value : theirs.value / ours.value);
  return [
    work,
    `${number(ours.value)} ${unit}`,
    peer ? `${peer}: ${theirs ? number(theirs.value) : 'missing'}` : '',
    speed ? `${speed.toFixed(2)}×` : '',
    peer ? `${memory(ours)}; ${memory(theirs)}` : memory(ours),
  ];
}

using scratch = mkdtempDisposableSync(join(tmpdir(), 'ug-bench-'));
const context = {
  data: resolve(data),
  scratch: scratch.path,
  peers: Object.fromEntries(Object.entries(values).map(([peer, path]) => [peer, resolve(path)])),
};
console.log('| Work | Ours | Peer | Our speed ÷ its | Peak MB: ours; its |\n|---|--:|--:|--:|--:|');
for (const name of chosen.length > 0 ? chosen : SUITES) {
  const { suite }: { suite: Suite } = await import(`./suites/${name}.ts`);
  for await (const row of suite(context)) console.log(`| ${cellsOf(row).join(' | ')} |`);
}
