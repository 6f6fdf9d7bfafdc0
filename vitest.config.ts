import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'tables-as-strings',
      enforce: 'pre',
      load(id) {
        const [, file, lazy] = /^(.+\.(?:tsv|txt))(\?lazy)?$/.exec(id) ?? [];
        return file && `export default ${lazy ? '() => ' : ''}${JSON.stringify(readFileSync(file, 'utf8'))};`;
      },
    },
    {
      name: 'wasm-as-base64',
      enforce: 'pre',
      load: (id) => (id.endsWith('.wasm') ? `export default '${readFileSync(id, 'base64')}';` : null),
    },
  ],
  test: {
    include: ['test/*.test.ts', '{packages/*,apps/*,recipes,bench}/test/**/*.test.ts'],
    setupFiles: ['scripts/seed-properties.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
