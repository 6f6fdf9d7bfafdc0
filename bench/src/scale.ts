// Measures `ugnlp translate` on one thread and on two, or its memory over ten million lines.
// Usage: tsx bench/src/scale.ts DATA [threads|memory] [COUNT]. `threads` takes wall time, so it needs an idle machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));
/** The share of the output that counts as warm-up: each thread loads the models and compiles the code for itself. */
const WARM_UP = 0.25;
const BLOCK = 1000;
/** Makes the command answer each message with its peak memory. */
const REPORTER = `data:text/javascript,process.on('message', () => process.send(process.resourceUsage().maxRSS)).channel.unref()`;

interface Timing {
  /** Names a second, over the whole run and after the warm-up. */
  whole: number;
  warm: number;
  output: string;
}

async function timed(names: readonly string[], workers: number): Promise<Timing> {
  const start = performance.now();
  const child = spawn(process.execPath, [MAIN, 'translate', '--workers', `${workers}`], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  child.stdin.end(`${names.join('\n')}\n`);
  let [output, lines] = ['', 0];
  let warm: { lines: number; time: number } | undefined;
  for await (const text of child.stdout.setEncoding('utf8')) {
    output += text;
    lines += text.split('\n').length - 1;
    if (lines >= names.length * WARM_UP) warm ??= { lines, time: performance.now() };
  }
  if (warm === undefined || lines !== names.length) throw new Error(`${lines} of ${names.length} lines came back`);
  const rate = (count: number, since: number): number => (1000 * count) / (performance.now() - since);
  return { whole: rate(lines, start), warm: rate(lines - warm.lines, warm.time), output };
}

/** Spread over the whole list. */
function sample(names: readonly string[], count: number): string[] {
  const step = Math.max(1, names.length / count);
  return Array.from({ length: Math.min(count, names.length) }, (_, i) => names[Math.floor(i * step)]!);
}

async function threads(names: readonly string[], count = 8000): Promise<void> {
  const chosen = sample(names, count);
  console.log(`${chosen.length} different names; load average ${loadavg()[0]!.toFixed(2)}`);
  const [one, two] = [await timed(chosen, 1), await timed(chosen, 2)];
  for (const [key, label] of [
    ['whole', 'whole run'],
    ['warm', 'after warm-up'],
  ] as const) {
    console.log(
      `${label}: ${Math.round(one[key])} and ${Math.round(two[key])} names a second, ratio ${(two[key] / one[key]).toFixed(2)}`,
    );
  }
  console.log(`same output: ${one.output === two.output}`);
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
