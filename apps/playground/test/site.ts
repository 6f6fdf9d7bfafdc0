import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

/** Builds the page and serves it on loopback, under a folder as a static host might. */
export async function serveSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'ug-playground-'));
  const config = { root: fileURLToPath(new URL('..', import.meta.url)), logLevel: 'error', build: { outDir } } as const;
  await build(config);
  const server = await preview({ ...config, base: '/names/', preview: { host: '127.0.0.1', port: 0 } });
  return {
    address: server.resolvedUrls!.local[0]!,
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true, force: true });
    },
  };
}
