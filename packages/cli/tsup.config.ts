import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

export default defineConfig({
  ...base,
  entry: { main: 'src/main.ts', thread: 'src/scale/thread.ts' },
  external: ['bullmq', 'ioredis'],
  // Every command loads commander, and loading its files one by one takes a tenth of the start-up. It calls `require`.
  noExternal: ['commander'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  format: 'esm',
});
