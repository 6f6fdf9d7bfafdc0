import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SERVICE_WORKER = 'service-worker.js';
const LICENCES = [
  ['This page', '../../LICENSE'],
  ['The font Noto Naskh Arabic', '@fontsource/noto-naskh-arabic/LICENSE'],
  ['The character tables', '../../packages/hanzi-decompose/LICENSE-UNICODE'],
] as const;

/** The data's credits, as each package's README gives them. */
function credits(): string[] {
  const packages = new URL('../../packages/', import.meta.url);
  return readdirSync(packages).flatMap((name) => {
    const readme = new URL(`${name}/README.md`, packages);
    const section =
      existsSync(readme) && /^## Credits?\s([\s\S]*?)(?=^## |(?![\s\S]))/m.exec(readFileSync(readme, 'utf8'));
    return section ? `@ug/${name}\n${section[1]}` : [];
  });
}

/** Adds the licences, `files.json` with each file's size for the loading bar, and a service worker that keeps them all. */
export function offline(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: 'offline',
    enforce: 'post',
    buildStart() {
      const id = fileURLToPath(new URL('src/service-worker.ts', import.meta.url));
      this.emitFile({ type: 'chunk', id, fileName: SERVICE_WORKER });
      const licences = LICENCES.map(([what, path]) => `${what}\n\n${readFileSync(resolve(path), 'utf8')}`);
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: `\uFEFF${[...credits(), ...licences].join('\n\n')}`,
      });
    },
    generateBundle(_, { [SERVICE_WORKER]: worker, ...others }) {
      const hash = createHash('sha1');
      const sizes: Record<string, number> = {};
      for (const [url, file] of Object.entries(others)) {
        const content = file.type === 'chunk' ? file.code : file.source;
        hash.update(content);
        sizes[url] = Buffer.byteLength(content);
      }
      this.emitFile({ type: 'asset', fileName: 'files.json', source: JSON.stringify(sizes) });
      const revision = hash.digest('hex');
      // An asset has a hash in its name, and so needs no revision.
      const entries = [...Object.keys(sizes), 'files.json'].map((url) => ({
        url,
        revision: url.startsWith('assets/') ? null : revision,
      }));
      if (worker?.type === 'chunk') worker.code = worker.code.replace('PRECACHE_ENTRIES', JSON.stringify(entries));
    },
  };
}
