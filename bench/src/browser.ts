// Times pipeline('organization') in headless Chromium beside Node, each started afresh: DATA [--names N] [--rounds N]
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { Chromium } from './browser-chromium';

/** Milliseconds for one run in Chromium. */
const TIME_LIMIT = 600_000;

/** Milliseconds from the import to the first name, and then for all the others. */
interface Sample {
  cpu: [first: number, rest: number];
  wall: [first: number, rest: number];
  texts: string[];
}

/** As source text, so that both sides run the same code and neither runs the TypeScript loader. */
const PROBE = `async (library, [first, ...rest], cpuTime) => {
  const sample = { cpu: [], wall: [] };
  const timed = async (work) => {
    const [cpu, wall] = [await cpuTime(), performance.now()];
    const result = await work();
    sample.wall.push(performance.now() - wall);
    sample.cpu.push((await cpuTime()) - cpu);
    return result;
  };
  const translate = await timed(async () => {
    const translate = await (await import(library)).pipeline('organization');
    await translate(first);
    return translate;
  });
  const results = await timed(() => translate(rest));
  return { ...sample, texts: results.map(({ text }) => text) };
}`;

const here = fileURLToPath(new URL('.', import.meta.url));

function inNode(names: readonly string[]): Sample {
  const cpuTime = '() => (process.cpuUsage().user + process.cpuUsage().system) / 1000';
  const input = `console.log(JSON.stringify(await (${PROBE})('@ug/nmt-core', ${JSON.stringify(names)}, ${cpuTime})))`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { cwd: here, input, encoding: 'utf8' }));
}

/** The page runs the probe by itself, and asks its server for the CPU time. Files go uncompressed, as Node reads them. */
async function inChromium(names: readonly string[], folder: string): Promise<Sample> {
  const page = `<meta charset="utf-8"><script type="module">
    await fetch('/idle');
    const sample = await (${PROBE})('/library.js', ${JSON.stringify(names)}, async () => (await fetch('/cpu')).json())
      .catch((error) => String(error));
    await fetch('/sample', { method: 'POST', body: JSON.stringify(sample) });</script>`;
  const server = createServer(async (request, response) => {
    const path = new URL(request.url!, 'file:').pathname;
    response.setHeader('Content-Type', path === '/' ? 'text/html' : 'text/javascript');
    if (path === '/') response.write(page);
    else if (path === '/idle') await browser.idle();
    else if (path === '/cpu') response.write(String(await browser.cpuTime()));
    else if (path === '/sample') server.emit('sample', await json(request));
    else if (existsSync(join(folder, path))) response.write(readFileSync(join(folder, path)));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = new Chromium(
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    mkdtempSync(join(folder, 'profile-')),
  );
  try {
    const [sample] = await once(server, 'sample', { signal: AbortSignal.timeout(TIME_LIMIT) });
    if (typeof sample === 'string') throw new Error(`in Chromium: ${sample}`);
    return sample;
  } finally {
    await browser.close();
    server.close();
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { names: { type: 'string', default: '500' }, rounds: { type: 'string', default: '3' } },
});
const [data] = positionals;
if (!data) throw new Error('give the data folder as the argument');
const lines = readFileSync(join(data, 'organisations/chinese-names.tsv'), 'utf8').trim().split('\n');
const count = Number(values.names);
// The first is a name that needs the network. The Uyghur names are Node's translations of the Chinese ones.
const spread = Array.from({ length: count }, (_, i) => lines[Math.floor((i * lines.length) / count)]!.split('\t')[0]!);
const workloads = { 'zh→ug': ['喀什市水利局', ...spread], 'ug→zh': ['قەشقەر شەھەرلىك سۇچىلىق ئىدارىسى'] };

const outDir = mkdtempSync(join(tmpdir(), 'ug-browser-'));
const rollupOptions = {
  input: join(here, 'browser-entry.ts'),
  preserveEntrySignatures: 'strict',
  output: { entryFileNames: 'library.js' },
} as const;
await build({
  root: here,
  logLevel: 'error',
  esbuild: { charset: 'utf8' },
  build: { outDir, target: 'es2022', rollupOptions },
});

const table = [];
try {
  for (const [direction, names] of Object.entries(workloads)) {
    const [node, chromium]: [Sample[], Sample[]] = [[], []];
    for (let round = 0; round < Number(values.rounds); round++) {
      node.push(inNode(names));
      chromium.push(await inChromium(names, outDir));
    }
    const { texts } = node[0]!;
    if (direction === 'zh→ug') workloads['ug→zh'].push(...texts.filter(Boolean));
    const same = texts.filter((text, i) => text === chromium[0]!.texts[i]).length;
    console.log(`${direction}: Chromium and Node agree on ${same} of ${texts.length} names`);
    for (const clock of ['cpu', 'wall'] as const) {
      for (const [step, measure] of ['ms to the first name', 'names a second'].entries()) {
        const [base, ours] = [node, chromium].map(
          (samples) => samples.map((sample) => sample[clock][step]!).sort((a, b) => a - b)[samples.length >> 1]!,
        ) as [number, number];
        const shown = (time: number): number => Math.round(step === 0 ? time : (1000 * texts.length) / time);
        const ratio = Number((ours / base).toFixed(2));
        table.push({ direction, clock, measure, Node: shown(base), Chromium: shown(ours), 'time ratio': ratio });
      }
    }
  }
} finally {
  rmSync(outDir, { recursive: true, maxRetries: 5 });
}
console.table(table);
