import util from 'node:util';
import * as tf from '@tensorflow/tfjs';
import { InputError, messageOf } from '../errors';
import { adaptWasm } from './wasm';
import { adaptWebGpu } from './webgpu';

export type BackendName = 'tensorflow' | 'wasm' | 'webgpu';

const backends: Record<BackendName, { needs: string; load: () => Promise<unknown>; adapt?: () => void }> = {
  tensorflow: {
    needs: '@tensorflow/tfjs-node with its native binding',
    load() {
      // tfjs-node 4.22 calls two helpers that Node 23 removed.
      Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
      process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
      // bfloat16 products are fast only with oneDNN.
      process.env.TF_ENABLE_ONEDNN_OPTS ??= process.platform === 'linux' && process.arch === 'x64' ? '1' : '0';
      return import('@tensorflow/tfjs-node');
    },
  },
  wasm: {
    needs: '@tensorflow/tfjs-backend-wasm',
    load: () => import('@tensorflow/tfjs-backend-wasm'),
    adapt: adaptWasm,
  },
  webgpu: {
    needs: 'the packages webgpu and @tensorflow/tfjs-backend-webgpu, and a GPU with its driver',
    async load() {
      // The back end looks for a browser's globals while it is imported.
      const { create, globals } = await import('webgpu');
      Object.assign(globalThis, globals);
      if (!('gpu' in navigator)) Object.assign(navigator, { gpu: create([]) });
      if (!(await navigator.gpu.requestAdapter())) throw new Error('no adapter was found');
      return import('@tensorflow/tfjs-backend-webgpu');
    },
    adapt: adaptWebGpu,
  },
};

async function activate(name: BackendName): Promise<BackendName> {
  try {
    await backends[name].load();
    if (!(await tf.setBackend(name))) throw new Error('it did not start');
    backends[name].adapt?.();
    // A binding can load and still fail at its first operation.
    const sum = tf.tidy(() => tf.add(1, 1));
    await sum.data();
    sum.dispose();
    return name;
  } catch (error) {
    throw new InputError(`the ${name} back end needs ${backends[name].needs}: ${messageOf(error).split('\n')[0]}`);
  }
}

/** Makes a TensorFlow.js back end current. By default that is the native one where it works, and WASM elsewhere. */
export function useBackend(name?: BackendName): Promise<BackendName> {
  return name ? activate(name) : activate('tensorflow').catch(() => activate('wasm'));
}
