export type Library = typeof import('@ug/nmt-core/train');

/** TensorFlow.js is an optional peer, so that a user who only translates installs none. */
export async function loadLibrary(): Promise<Library> {
  return import('@ug/nmt-core/train').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || !error.message.includes('@tensorflow')) throw error;
    throw new Error(
      'training needs TensorFlow.js: npm install @tensorflow/tfjs @tensorflow/tfjs-backend-wasm @tensorflow/tfjs-node',
    );
  });
}
