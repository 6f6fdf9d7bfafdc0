// Runs a function of probes.ts in a fresh Node process, or in a fresh Chromium.
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { build } from 'vite';
import { Chromium } from './chromium';
import type * as probes from './probes';
import { timed } from './process';

export { chromiumPath } from '../../../apps/playground/test/chromium';

type Probe = keyof typeof probes;
type Input<Name extends Probe> = Parameters<(typeof probes)[Name]>[1];
export type Result = probes.Sample & { megabytes: number };

const PROBES = fileURLToPath(new URL('probes.ts', import.meta.url));
export const MODELS = fileURLToPath(new URL('../../../packages/nmt-core/models', import.meta.url));
/** Milliseconds for one run in Chromium. */
const TIME_LIMIT = 300_000;

export function inNode<Name extends Probe>(probe: Name, input: Input<Name>): Result {
  const { code } = transformSync(readFileSync(PROBES, 'utf8'), { loader: 'ts' });
  const clock = 'async () => (process.cpuUsage().user + process.cpuUsage().system) / 1000';
  const call = `console.log(JSON.stringify(await ${probe}(${clock}, ${JSON.stringify(input)})));`;
  const { output, megabytes } = timed([process.execPath, '--input-type=module'], code + call);
  return { ...JSON.parse(output), megabytes };
}

/** The probes as Vite bundles them, with the shipped models under /models. */
async function site(scratch: string): Promise<string> {
  const outDir = join(scratch, 'site');
  if (existsSync(outDir)) return outDir;
  const output = { entryFileNames: 'probes.js' };
  await build({
    configFile: false,
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input: PROBES, preserveEntrySignatures: 'strict', output } },
  });
  cpSync(MODELS, join(outDir, 'models'), { recursive: true });
  return outDir;
}

/** The page runs the probe by itself, and asks its server for the CPU time. Files go uncompressed, as Node reads them. */
export async function inChromium<Name extends Probe>(
  probe: Name,
  input: Input<Name>,
  scratch: string,
): Promise<Result> {
  const folder = await site(scratch);
  const page = `<meta charset="utf-8"><script type="module">
    import { ${probe} } from '/probes.js';
    await fetch('/idle');
    const sample = await ${probe}(async () => (await fetch('/cpu')).json(), ${JSON.stringify(input)}).catch(String);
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
  const { port } = server.address() as AddressInfo;
  const browser = new Chromium(`http://127.0.0.1:${port}/`, mkdtempSync(join(scratch, 'profile-')));
  try {
    const [sample] = await once(server, 'sample', { signal: AbortSignal.timeout(TIME_LIMIT) });
    if (typeof sample === 'string') throw new Error(`in Chromium: ${sample}`);
    return { ...sample, megabytes: await browser.megabytes() };
  } finally {
    await browser.close();
    server.close();
  }
}
