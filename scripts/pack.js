// Builds what users install. The @ug scope in the registry is not ours, so everything carries the @ug packages it needs.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, PACKAGES, ROOT } from './workspace.js';

const SCOPE = '@ug/';

const manifestOf = (name) => JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8'));
const writeManifest = (folder, manifest) =>
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

/** The folder names of the packages that this one needs, at any depth. */
function needs(name) {
  const direct = Object.keys(manifestOf(name).dependencies ?? {})
    .filter((dependency) => dependency.startsWith(SCOPE))
    .map((dependency) => dependency.slice(SCOPE.length));
  return [...new Set([...direct, ...direct.flatMap(needs)])];
}

/** One field of these packages' manifests, merged, without the packages of this project. */
function outside(names, field) {
  const entries = names.flatMap((name) => Object.entries(manifestOf(name)[field] ?? {}));
  return Object.fromEntries(entries.filter(([dependency]) => !dependency.startsWith(SCOPE)));
}

/** Copies a built package, with `fields` in place of its own dependencies. */
function copy(name, folder, fields = {}) {
  const manifest = Object.fromEntries(
    Object.entries(manifestOf(name)).filter(([field]) => !/^scripts$|dependencies/i.test(field)),
  );
  for (const file of [...manifest.files, 'README.md'].filter((pattern) => !pattern.startsWith('!'))) {
    cpSync(join(ROOT, 'packages', name, file), join(folder, file), { recursive: true });
  }
  cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
  writeManifest(folder, { ...manifest, ...fields });
}

function copyInto(folder, names) {
  for (const name of names) copy(name, join(folder, 'node_modules', SCOPE, name));
}

function emptyFolder(path) {
  const folder = join(ROOT, path);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Writes a tarball of each package to release/. */
export function packTarballs() {
  const release = emptyFolder('release');
  const folders = PACKAGES.map((name) => {
    const folder = emptyFolder(join('.tools/packages', name));
    const inner = needs(name);
    const versions = Object.fromEntries(inner.map((other) => [SCOPE + other, manifestOf(other).version]));
    copy(name, folder, {
      dependencies: { ...versions, ...outside([name, ...inner], 'dependencies') },
      peerDependencies: outside([name, ...inner], 'peerDependencies'),
      peerDependenciesMeta: outside([name, ...inner], 'peerDependenciesMeta'),
      optionalDependencies: outside([name], 'optionalDependencies'),
      bundleDependencies: Object.keys(versions),
    });
    copyInto(folder, inner);
    return folder;
  });
  npm(['pack', ...folders.map((folder) => `./${folder.slice(ROOT.length)}`), '--pack-destination', 'release']);
  console.error(`The tarballs are in ${release}`);
}

/** Fills bundle/, which is all that an install from a git URL keeps: every package, and an entry point for each. */
export function packBundle() {
  const folder = emptyFolder('bundle');
  writeManifest(folder, { type: 'module', dependencies: outside(PACKAGES, 'dependencies') });
  npm(['install', '--prefix', 'bundle', '--no-audit', '--no-fund', '--no-package-lock', '--no-bin-links']);
  copyInto(folder, PACKAGES);
  for (const name of PACKAGES) {
    for (const subpath of Object.keys(manifestOf(name).exports ?? {})) {
      const entry = name + subpath.slice(1);
      mkdirSync(join(folder, entry, '..'), { recursive: true });
      writeFileSync(join(folder, `${entry}.cjs`), `module.exports = require('${SCOPE}${entry}');\n`);
      for (const extension of ['js', 'd.ts', 'd.cts']) {
        writeFileSync(join(folder, `${entry}.${extension}`), `export * from '${SCOPE}${entry}';\n`);
      }
    }
  }
}
