import { defineConfig } from 'tsup';
import { base } from '../../tsup.base';

// minifySyntax inlines the letter numbers, which would otherwise be variables that the syllable loop has to load.
export default defineConfig({ ...base, entry: ['src/index.ts'], minifySyntax: true });
