import { library } from '../../tsup.base';

export default library({ index: 'src/index.ts', common: 'src/common.ts', codec: 'src/codec/index.ts' });
