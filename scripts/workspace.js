// Installs and builds whatever is missing or stale. It prints to standard error and leaves standard input unread.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const PACKAGES = readdirSync(join(ROOT, 'packages')).filter((name) =>
  existsSync(join(ROOT, 'packages', name, 'package.json')),
);
const TOOLS = join(ROOT, '.tools');
const PNPM = join(TOOLS, 'node_modules/pnpm/bin/pnpm.mjs');
/** What the builds of several packages read. */
const SHARED_INPUTS = [
  'pnpm-lock.yaml',
  'tsconfig.base.json',
  'tsup.base.ts',
  'tsup.tables.ts',
  'packages/name-translit/data/uyghur-names.tsv',
];
/** What a package's build does not read. */
const NOT_INPUT = /^(node_modules|dist|test|models)$|\.(md|wasm)$/;

/** Runs a program to its end, and throws if it fails. */
export function run(command, args, { stdout = process.stderr, env = {}, ...options } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['ignore', stdout, 'inherit'],
    env: { ...process.env, npm_config_loglevel: 'warn', ...env },
    ...options,
  });
  if (status !== 0) throw new Error(`"${[command, ...args].join(' ')}" failed${error ? `: ${error.message}` : ''}`);
}

export const npm = (args, options) => run('npm', args, { shell: process.platform === 'win32', ...options });

export function pnpm(args, stdout) {
  const PATH = join(TOOLS, 'node_modules/.bin') + delimiter + process.env.PATH;
  run(process.execPath, [PNPM, ...args], { stdout, env: { PATH, npm_execpath: PNPM } });
}

/** Changes when any of these files does. */
function fingerprint(paths) {
  const hash = createHash('sha1');
  for (const path of paths) {
    const { size, mtimeMs } = statSync(join(ROOT, path));
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

function inputsOf(folder, top = true) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !(NOT_INPUT.test(name) && (top || name.includes('.'))))
    .flatMap((entry) => (entry.isDirectory() ? inputsOf(join(folder, entry.name), false) : join(folder, entry.name)));
}

const stampFile = (name) => join(TOOLS, `${name}.stamp`);
const stampOf = (name) => (existsSync(stampFile(name)) ? readFileSync(stampFile(name), 'utf8') : '');

export function install() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  if (stampOf('pnpm') !== packageManager) {
    console.error(`Installing ${packageManager}…`);
    mkdirSync(TOOLS, { recursive: true });
    npm(['install', '--prefix', '.tools', '--no-audit', '--no-fund', '--ignore-scripts', packageManager]);
    writeFileSync(stampFile('pnpm'), packageManager);
  }
  const lock = fingerprint(['pnpm-lock.yaml']);
  if (stampOf('install') === lock && existsSync(join(ROOT, 'node_modules'))) return;
  console.error('Installing the dependencies…');
  pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false']);
  writeFileSync(stampFile('install'), lock);
}

export function build() {
  const stale = PACKAGES.map((name) => ({
    name,
    inputs: fingerprint([...SHARED_INPUTS, ...inputsOf(join('packages', name))]),
  })).filter(({ name, inputs }) => stampOf(name) !== inputs || !existsSync(join(ROOT, 'packages', name, 'dist')));
  if (stale.length === 0) return;
  console.error(`Building ${stale.map(({ name }) => name).join(', ')}…`);
  for (const { name } of stale) writeFileSync(stampFile(name), '');
  pnpm([...stale.flatMap(({ name }) => ['--filter', `./packages/${name}`]), 'run', 'build']);
  for (const { name, inputs } of stale) writeFileSync(stampFile(name), inputs);
}
