import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { downloadAssets } from './download';
import type { Service } from './worker';
import workerPath from './worker?worker&url';

/** `kept` means that the page would also reload with no network. */
export const stage = signal<'downloading' | 'preparing' | 'ready' | 'kept' | 'failed'>('downloading');
export const downloaded = signal(0);
export const failure = signal('');

async function start(): Promise<Remote<Service>> {
  const assets = await downloadAssets((share) => {
    downloaded.value = share;
  });
  stage.value = 'preparing';
  // A worker started from a blob inherits the page's Content-Security-Policy; one started from a URL would have none.
  const script = `import ${JSON.stringify(new URL(workerPath, location.href))};`;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })), { type: 'module' });
  const service = wrap<Service>(worker);
  await new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? 'the worker did not start'));
    service.start(assets).then(resolve, reject);
  });
  return service;
}

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register('service-worker.js');
  await navigator.serviceWorker.ready;
  stage.value = 'kept';
}

/** The worker, once its models are loaded. If they fail to load, `stage` says so and this never settles. */
export const engine = new Promise<Remote<Service>>((resolve) => {
  start().then(
    (service) => {
      stage.value = 'ready';
      resolve(service);
      // Plain HTTP and some private windows refuse service workers. The page then works until it is reloaded.
      keepOffline().catch(console.warn);
    },
    (error: Error) => {
      failure.value = error.message;
      stage.value = 'failed';
    },
  );
});
