import type { Options } from 'tsup';
import { lazyTables } from './tsup.tables';

/** What every package's build shares: ESM, CommonJS, types, and tables embedded as strings. */
export const base: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: process.env.UG_BUILD_TYPES !== 'false',
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  loader: { '.tsv': 'text', '.txt': 'text' },
  esbuildPlugins: [lazyTables],
  esbuildOptions(options): void {
    options.charset = 'utf8';
    // V8 reads a quoted table twice as fast as a template.
    options.supported = { ...options.supported, 'template-literal': false };
  },
};
