import { library } from '../../tsup.base';

export default library(
  { index: 'src/index.ts', train: 'src/train/index.ts', 'io-node': 'src/io/node.ts', 'io-web': 'src/io/web.ts' },
  // package.json maps #io to the file system under Node and to fetch elsewhere.
  { external: ['#io'], shims: true, splitting: true },
);
