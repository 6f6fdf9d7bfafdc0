// The entry of each thread in a pool.
import { LRUCache } from 'lru-cache';
import { workerData } from 'piscina';
import { type Answerer, type Job, type Resources, startJob } from './jobs';

export interface ThreadTask {
  job: Job;
  texts: readonly string[];
}

/** A queue worker may serve several jobs at once. */
const started = new LRUCache<string, Promise<Answerer<unknown>>>({
  max: 4,
  memoMethod: (job) => startJob(JSON.parse(job) as Job, workerData as Resources),
});

export default async function run({ job, texts }: ThreadTask): Promise<unknown[]> {
  return (await started.memo(JSON.stringify(job)))(texts);
}
