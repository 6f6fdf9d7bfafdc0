import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const SUFFIX = /\?lazy$/;

/**
 * Makes `import table from './table.txt?lazy'` a function that returns the text. Compiling megabytes of strings is most
 * of a cold start, so under Node each table is a JSON file that is required on first use. Elsewhere it is embedded. The
 * package maps `#tables` to dist/tables.cjs under Node, and otherwise to dist/tables.js.
 */
export const lazyTables: Plugin = {
  name: 'lazy-tables',
  setup(build): void {
    const files = new Map<string, string>();
    build.onResolve({ filter: /^#tables$/ }, ({ path }) => ({ path, external: true }));
    build.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path.replace(SUFFIX, ''));
      const name = relative('.', file).replace(/\W/g, '_');
      files.set(name, file);
      return { path: name, namespace: 'table' };
    });
    build.onLoad({ filter: /./, namespace: 'table' }, ({ path }) => ({
      contents: `export { ${path} as default } from '#tables';`,
    }));
    build.onEnd(() => {
      if (files.size > 0) writeTables(new Map([...files].sort()), build.initialOptions.outdir!);
    });
  },
};

function writeTables(files: ReadonlyMap<string, string>, folder: string): void {
  mkdirSync(join(folder, 'tables'), { recursive: true });
  let [embedded, required] = ['', ''];
  for (const [name, file] of files) {
    const text = JSON.stringify(readFileSync(file, 'utf8'));
    writeFileSync(join(folder, 'tables', `${name}.json`), text);
    embedded += `export const ${name} = () => ${text};\n`;
    required += `exports.${name} = () => require('./tables/${name}.json');\n`;
  }
  writeFileSync(join(folder, 'tables.js'), embedded);
  writeFileSync(join(folder, 'tables.cjs'), required);
}
