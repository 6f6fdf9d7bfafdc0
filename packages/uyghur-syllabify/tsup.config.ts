import { library } from '../../tsup.base';

// minifySyntax inlines the letter numbers, which would otherwise be variables that the syllable loop has to load.
export default library({ index: 'src/index.ts' }, { minifySyntax: true });
