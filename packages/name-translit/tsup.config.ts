import { library } from '../../tsup.base';

export default library(
  { index: 'src/index.ts', pinyin: 'src/pinyin/index.ts', internal: 'src/internal.ts' },
  { splitting: true },
);
