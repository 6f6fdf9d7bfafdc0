import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

export default defineConfig({
  ...base,
  entry: { index: 'src/index.ts', train: 'src/train/index.ts', 'io-node': 'src/io/node.ts', 'io-web': 'src/io/web.ts' },
  // package.json maps #io to the file system under Node and to fetch elsewhere.
  external: ['#io'],
  loader: { ...base.loader, '.wasm': 'base64' },
  shims: true,
  splitting: true,
});
