import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];
type Build = Parameters<Plugin['setup']>[0];
/** A module whose exports each return the text of a table. */
type Tables = Record<string, () => string>;

const LAZY = /\?lazy$/;
const BUILT = /\.built\.ts$/;

/**
 * Takes two kinds of table out of the code, each as a function that returns its text:
 *
 * - `import table from './table.txt?lazy'`, the file as it is;
 * - each export of a module named `*.built.ts`, which the build calls so that a program need not.
 *
 * Compiling megabytes of strings is most of a cold start, so under Node each table is a file that is read on first use.
 * The package maps `#tables` to dist/tables.cjs there, and for bundlers and browsers to dist/tables.js, which embeds them.
 */
export const lazyTables: Plugin = {
  name: 'lazy-tables',
  setup(build): void {
    const texts = new Map<string, string>();
    const exported = (file: string, tables: Tables): string => {
      const names = Object.entries(tables).map(([name, table]) => {
        const text = table();
        // With the digest in its name, the code changes whenever a table does. Queue workers compare their code.
        const key = `${basename(file)}_${name}_${hash('sha1', text).slice(0, 8)}`.replace(/\W/g, '_');
        texts.set(key, text);
        return `${key} as ${name}`;
      });
      return `export { ${names.join(', ')} } from '#tables';`;
    };
    build.onResolve({ filter: /^#tables$/ }, ({ path }) => ({ path, external: true }));
    onLazyFile(build, (file) => exported(file, { default: () => readFileSync(file, 'utf8') }));
    build.onLoad({ filter: BUILT }, async ({ path }) => ({ contents: exported(path, await evaluate(build, path)) }));
    build.onEnd(() => {
      if (texts.size > 0) writeTables(new Map([...texts].sort()), build.initialOptions.outdir!);
    });
  },
};

function onLazyFile(build: Build, moduleOf: (file: string) => string): void {
  build.onResolve({ filter: LAZY }, ({ path, resolveDir }) => ({
    path: relative('.', resolve(resolveDir, path.replace(LAZY, ''))),
    namespace: 'table',
  }));
  build.onLoad({ filter: /./, namespace: 'table' }, ({ path }) => ({ contents: moduleOf(path) }));
}

async function evaluate({ esbuild }: Build, file: string): Promise<Tables> {
  const embedded = (table: string): string => `export default () => ${JSON.stringify(readFileSync(table, 'utf8'))};`;
  const { outputFiles } = await esbuild.build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'tables',
    loader: { '.tsv': 'text' },
    plugins: [{ name: 'embedded-tables', setup: (build) => onLazyFile(build, embedded) }],
  });
  return new Function(`${outputFiles[0]!.text}; return tables;`)();
}

function writeTables(texts: ReadonlyMap<string, string>, folder: string): void {
  mkdirSync(join(folder, 'tables'), { recursive: true });
  let embedded = '';
  let read = `const { readFileSync } = process.getBuiltinModule('node:fs');\n`;
  for (const [name, text] of texts) {
    // A string's own two forms, which need no decoding.
    const encoding = /[\u0100-\uffff]/.test(text) ? 'utf16le' : 'latin1';
    writeFileSync(join(folder, 'tables', name), text, encoding);
    embedded += `export const ${name} = () => ${JSON.stringify(text)};\n`;
    read += `exports.${name} = () => readFileSync(__dirname + '/tables/${name}', '${encoding}');\n`;
  }
  writeFileSync(join(folder, 'tables.js'), embedded);
  writeFileSync(join(folder, 'tables.cjs'), read);
}
