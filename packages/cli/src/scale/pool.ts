import { Piscina } from 'piscina';
import type { Resources } from './jobs';
import type { ThreadTask } from './thread';

/** A thread holds its next task while it works, so it never waits for the main thread. */
export const TASKS_PER_THREAD = 2;

export function startPool(threads: number, resources: Resources): Piscina<ThreadTask, unknown[]> {
  return new Piscina({
    // Every built file is in one folder.
    filename: new URL('./thread.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    // Otherwise a task that finds every thread busy goes to the back, and the output waits for it.
    stricterFIFO: true,
    workerData: resources,
  });
}
