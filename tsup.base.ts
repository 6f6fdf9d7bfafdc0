import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { lazyTables } from './tsup.tables';

/** What every package's build shares: tables are embedded as strings. */
export const base: Options = {
  target: 'es2024',
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  loader: { '.tsv': 'text', '.txt': 'text', '.wasm': 'base64' },
  esbuildPlugins: [lazyTables],
  esbuildOptions(options): void {
    options.charset = 'utf8';
    // V8 reads a quoted table twice as fast as a template.
    options.supported = { ...options.supported, 'template-literal': false };
  },
};

/** tsup cannot drive TypeScript 7, so tsc writes the declarations. As CommonJS they serve both kinds of importer. */
function writeTypes(entry: Record<string, string>): void {
  execSync('tsc --noEmit false --declaration --emitDeclarationOnly --rootDir src --outDir dist/types', {
    stdio: 'inherit',
  });
  writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  for (const [name, source] of Object.entries(entry)) {
    const text = `export * from '${source.replace(/^src(.+)ts$/, './types$1js')}';\n`;
    for (const extension of ['d.ts', 'd.cts']) writeFileSync(`dist/${name}.${extension}`, text);
  }
}

/** A library as ESM and CommonJS, with types. `entry` maps each output's name to its source. */
export function library(entry: Record<string, string>, options: Options = {}): Options {
  return { ...base, entry, format: ['esm', 'cjs'], onSuccess: async () => writeTypes(entry), ...options };
}
