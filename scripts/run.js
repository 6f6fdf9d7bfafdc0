// The entry of `npm start`, `npm test` and the other tasks of package.json. It needs nothing but Node.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildNative } from './native.js';
import { packBundle, packTarballs } from './pack.js';
import { build, install, pnpm, ROOT, run } from './workspace.js';

const [task, ...args] = process.argv.slice(2);
const tasks = {
  async start() {
    build();
    process.chdir(process.env.INIT_CWD ?? '.');
    process.argv.splice(2, 1);
    await import(pathToFileURL(join(ROOT, 'packages/cli/dist/main.js')).href);
  },
  test() {
    build();
    pnpm(['exec', 'biome', 'check'], 'inherit');
    pnpm(['--recursive', 'exec', 'tsc', '--noEmit'], 'inherit');
    pnpm(['exec', 'vitest', 'run', ...args], 'inherit');
  },
  async playground() {
    build();
    const vite = await import('vite');
    const root = join(ROOT, 'apps/playground');
    console.error('Building the playground…');
    await vite.build({ root, logLevel: 'warn' });
    (await vite.preview({ root, preview: args[0] ? { port: Number(args[0]) } : {} })).printUrls();
  },
  bench() {
    build();
    const main = join(ROOT, 'bench/src/speed/main.ts');
    run(process.execPath, ['--import', import.meta.resolve('tsx'), main, ...args], {
      cwd: process.env.INIT_CWD,
      stdout: 'inherit',
    });
  },
  tarballs() {
    build();
    packTarballs();
  },
  prepare() {
    build();
    packBundle();
  },
  build,
  native: () => buildNative(args[0]),
};

// npm prepares a git dependency by this task. pnpm would run it too, in the middle of the install below.
if (task === 'prepare' && process.env.npm_execpath?.includes('pnpm')) process.exit();

try {
  if (Number.parseInt(process.versions.node, 10) < 26) throw new Error(`Node 26 is needed; this is ${process.version}`);
  install();
  await tasks[task]();
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
