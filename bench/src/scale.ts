// Measures the memory of `ugnlp translate` over ten million lines.
// Usage: npx tsx bench/src/scale.ts DATA_FOLDER [LINES]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import { UGNLP } from './speed/process';
import { column, spread } from './speed/text-inputs';

const BLOCK = 1000;
/** Makes the command answer each message with its peak memory. */
const REPORTER = `data:text/javascript,process.on('message', () => process.send(process.resourceUsage().maxRSS)).channel.unref()`;

const [data, wanted = 10_000_000] = process.argv.slice(2);
if (data === undefined) throw new Error('usage: scale.ts DATA_FOLDER [LINES]');
const count = Number(wanted);
const repeated = spread(column(data, 'organisations/chinese-names.tsv', 0), BLOCK);

/** Nine lines in ten repeat a name. The tenth is new and no name, which fills the cache without hours of translating. */
function* input(): Generator<string> {
  for (let start = 0; start < count; start += BLOCK) {
    yield repeated.map((name, i) => `${i % 10 === 0 ? `no. ${start + i}` : name}\n`).join('');
  }
}

const child = spawn(process.execPath, ['--import', REPORTER, UGNLP, 'translate'], {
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
