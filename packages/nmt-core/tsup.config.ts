import { library } from '../../tsup.base';

export default library(
  { index: 'src/index.ts', train: 'src/train/index.ts', 'io-node': 'src/io/node.ts', 'io-web': 'src/io/web.ts' },
  {
    // package.json maps #io to the file system under Node and to fetch elsewhere.
    external: ['#io'],
    // The tenth of it that is used loads in a tenth of the time.
    noExternal: ['valibot'],
    shims: true,
    splitting: true,
  },
);
