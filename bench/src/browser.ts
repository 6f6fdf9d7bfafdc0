// Times pipeline('organization') in headless Chromium beside Node, each started afresh: DATA [--names N] [--rounds N]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build, preview } from 'vite';
import { launchChromium } from '../../apps/playground/test/chromium';

/** Milliseconds for a new browser to finish starting. */
const SETTLE = 3000;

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

/** Its CPU time is that of the page's and the network's processes, with all their threads. */
async function inChromium(names: readonly string[], address: string): Promise<Sample> {
  const browser = await launchChromium();
  try {
    const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
    await page.exposeFunction('cpuTime', async () => {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const counted = processInfo.filter(({ type }) => /renderer|network/i.test(type));
      return 1000 * counted.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    });
    await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
    await page.goto(address);
    await setTimeout(SETTLE);
    return await page.evaluate(`(${PROBE})('${address}library.js', ${JSON.stringify(names)}, cpuTime)`);
  } finally {
    await browser.close();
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
const config = { root: here, logLevel: 'error', esbuild: { charset: 'utf8' } } as const;
await build({ ...config, build: { outDir, target: 'es2022', rollupOptions } });
const server = await preview({ ...config, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });

const table = [];
try {
  for (const [direction, names] of Object.entries(workloads)) {
    const [node, chromium]: [Sample[], Sample[]] = [[], []];
    for (let round = 0; round < Number(values.rounds); round++) {
      node.push(inNode(names));
      chromium.push(await inChromium(names, server.resolvedUrls!.local[0]!));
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
  await server.close();
  rmSync(outDir, { recursive: true });
}
console.table(table);
