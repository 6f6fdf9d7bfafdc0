// Measures `ugnlp translate` on one thread and on two, or its memory over ten million lines.
// Usage: tsx bench/src/scale.ts DATA [threads|memory] [COUNT]. `threads` takes wall time, so it needs an idle machine.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));
/** How long one thread should take, when no count is given. */
const SECONDS = 25;
const PROBE = 300;
const BLOCK = 1000;
/** Makes the command answer each message with its peak memory. */
const REPORTER = `data:text/javascript,process.on('message', () => process.send(process.resourceUsage().maxRSS)).channel.unref()`;

function timed(names: readonly string[], workers: number): { seconds: number; output: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, 'translate', '--workers', `${workers}`], {
    input: names.join('\n'),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, output: stdout };
}

/** Spread over the whole list. */
function sample(names: readonly string[], count: number): string[] {
  const step = Math.max(1, names.length / count);
  return Array.from({ length: Math.min(count, names.length) }, (_, i) => names[Math.floor(i * step)]!);
}

function threads(names: readonly string[], count: number | undefined): void {
  console.log(`load average before the run: ${loadavg()[0]!.toFixed(2)}`);
  const chosen = sample(names, count ?? Math.round((PROBE * SECONDS) / timed(sample(names, PROBE), 1).seconds));
  const [one, two] = [timed(chosen, 1), timed(chosen, 2)];
  console.log(`${chosen.length} different names, start-up included`);
  for (const [i, { seconds }] of [one, two].entries()) {
    console.log(`--workers ${i + 1}: ${seconds.toFixed(1)} s, ${Math.round(chosen.length / seconds)} names a second`);
  }
  console.log(`ratio ${(one.seconds / two.seconds).toFixed(2)}; same output: ${one.output === two.output}`);
}

/** Nine lines in ten repeat a name. The tenth is new and no name, which fills the cache without hours of translating. */
async function memory(names: readonly string[], count = 10_000_000): Promise<void> {
  const repeated = sample(names, BLOCK);
  function* input(): Generator<string> {
    for (let start = 0; start < count; start += BLOCK) {
      yield repeated.map((name, i) => `${i % 10 === 0 ? `no. ${start + i}` : name}\n`).join('');
    }
  }
  const child = spawn(process.execPath, ['--import', REPORTER, MAIN, 'translate'], {
    stdio: ['pipe', 'pipe', 'ignore', 'ipc'],
  });
  const feeding = pipeline(input(), child.stdin!, { end: false });
  let [lines, next] = [0, count / 10];
  for await (const text of child.stdout!.setEncoding('utf8')) {
    lines += text.split('\n').length - 1;
    if (lines < next) continue;
    child.send('');
    const [kilobytes] = await once(child, 'message');
    console.log(`${next} lines: peak ${Math.round(kilobytes / 1000)} MB`);
    next += count / 10;
    if (lines >= count) child.stdin!.end();
  }
  await feeding;
}

const [data, mode = 'threads', count] = process.argv.slice(2);
if (data === undefined || !['threads', 'memory'].includes(mode))
  throw new Error('usage: scale.ts DATA [threads|memory] [COUNT]');
const rows = readFileSync(join(data, 'organisations/chinese-names.tsv'), 'utf8').trim().split('\n');
await (mode === 'threads' ? threads : memory)(
  rows.map((row) => row.split('\t')[0]!),
  count === undefined ? undefined : Number(count),
);
