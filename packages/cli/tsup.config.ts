import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

export default defineConfig({
  ...base,
  entry: { main: 'src/main.ts', thread: 'src/scale/thread.ts' },
  external: ['bullmq', 'ioredis'],
  format: 'esm',
  dts: false,
});
