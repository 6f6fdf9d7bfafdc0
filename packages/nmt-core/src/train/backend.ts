import util from 'node:util';
import * as tf from '@tensorflow/tfjs';

export type BackendName = 'tensorflow' | 'wasm';

const loaders: Record<BackendName, () => Promise<unknown>> = {
  tensorflow: () => {
    // tfjs-node 4.22 calls two helpers that Node 23 removed.
    Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
    return import('@tensorflow/tfjs-node');
  },
  wasm: () => import('@tensorflow/tfjs-backend-wasm'),
};

async function activate(name: BackendName): Promise<BackendName> {
  await loaders[name]();
  if (!(await tf.setBackend(name))) throw new Error(`the ${name} back end of TensorFlow.js did not start`);
  // A binding can load and still fail at its first operation.
  tf.tidy(() => tf.add(1, 1).dataSync());
  return name;
}

/** Makes a TensorFlow.js back end current. By default that is the native one where it works, and WASM elsewhere. */
export function useBackend(name?: BackendName): Promise<BackendName> {
  return name ? activate(name) : activate('tensorflow').catch(() => activate('wasm'));
}
