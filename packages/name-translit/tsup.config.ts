import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

export default defineConfig({
  ...base,
  entry: {
    index: 'src/index.ts',
    pinyin: 'src/pinyin/index.ts',
    internal: 'src/internal.ts',
    tables: 'src/shipped-tables.ts',
  },
  splitting: true,
  // As an entry, the tables get a chunk of their own. All in ASCII, it loads in half the time.
  esbuildOptions(options): void {
    options.charset = 'ascii';
  },
});
