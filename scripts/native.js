import { mkdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { npm, ROOT, run } from './workspace.js';

/**
 * Sets up the native binding of tfjs-node, which only training uses. Without `prefix`, the package's own installer
 * downloads it. With one, g++ builds it against the libtensorflow installed there.
 */
export function buildNative(prefix) {
  const cwd = realpathSync(join(ROOT, 'packages/nmt-core/node_modules/@tensorflow/tfjs-node'));
  if (prefix === undefined) {
    npm(['run', 'install'], { cwd });
  } else {
    const [include, lib] = ['include', 'lib'].map((name) => resolve(process.env.INIT_CWD ?? '.', prefix, name));
    mkdirSync(join(cwd, 'lib/napi-v8'), { recursive: true });
    run(
      'g++',
      [
        ...['-O2', '-std=c++17', '-shared', '-fPIC', '-w', '-DNAPI_VERSION=8', '-DNODE_GYP_MODULE_NAME=tfjs_binding'],
        ...[`-I${join(dirname(realpathSync(process.execPath)), '../include/node')}`, `-I${include}`],
        ...['binding/tfjs_backend.cc', 'binding/tfjs_binding.cc', '-o', 'lib/napi-v8/tfjs_binding.node'],
        ...[`-L${lib}`, `-Wl,-rpath,${lib}`, '-ltensorflow', '-ltensorflow_framework'],
      ],
      { cwd },
    );
  }
  run(process.execPath, ['--eval', "require('./lib/napi-v8/tfjs_binding.node')"], { cwd });
  console.error('The native binding is ready.');
}
