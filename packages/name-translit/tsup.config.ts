import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

export default defineConfig({
  ...base,
  entry: { index: 'src/index.ts', pinyin: 'src/pinyin/index.ts', internal: 'src/internal.ts' },
  splitting: true,
});
