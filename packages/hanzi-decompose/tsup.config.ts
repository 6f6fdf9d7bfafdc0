import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

export default defineConfig({
  ...base,
  entry: { index: 'src/index.ts', common: 'src/common.ts', codec: 'src/codec/index.ts' },
});
