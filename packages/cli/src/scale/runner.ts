import { type Command, InvalidArgumentError, Option } from 'commander';
import { positiveInteger } from '../io/arguments';
import { type Answerer, type Answers, type Job, type Resources, startJob } from './jobs';

export interface ScaleOptions {
  workers?: number | undefined;
  queue?: string | undefined;
}

/** Runs one job here, on threads or on other machines. */
export interface Runner<T> {
  answer: Answerer<T>;
  /** How many batches it takes to keep it busy. */
  concurrency: number;
}

const MAX_WORKERS = 256;
/** The texts that go to a worker at once: few enough to share a short list out evenly. */
const SHARE = 64;
const QUEUED_BATCHES = 64;

export function workerCount(text: string): number {
  if (positiveInteger(text) > MAX_WORKERS) throw new InvalidArgumentError(`It must be at most ${MAX_WORKERS}.`);
  return Number(text);
}

export function addScaleOptions(command: Command): void {
  command
    .option('--workers <n>', 'work on n threads', workerCount)
    .addOption(
      new Option('--queue <url>', 'hand the work to each "ugnlp worker" at this redis:// URL').conflicts('workers'),
    );
}

function sharedOut<T>(answer: Answerer<unknown>): Answerer<T> {
  return async (texts) => {
    const shares = Array.from({ length: Math.ceil(texts.length / SHARE) }, (_, i) =>
      answer(texts.slice(i * SHARE, (i + 1) * SHARE)),
    );
    return (await Promise.all(shares)).flat() as T[];
  };
}

async function open<Kind extends keyof Answers>(
  job: Job<Kind>,
  resources: Resources,
  { workers = 1, queue }: ScaleOptions,
): Promise<Runner<Answers[Kind]> & { close?: () => Promise<void> }> {
  if (queue === undefined && workers > 1) {
    const pool = (await import('./pool')).startPool(workers, resources);
    return {
      answer: sharedOut((texts) => pool.run({ job, texts })),
      concurrency: 4 * workers,
      close: () => pool.destroy(),
    };
  }
  // This also checks the options before any is queued.
  const answer = await startJob(job, resources);
  if (queue === undefined) return { answer, concurrency: 1 };
  const coordinator = await (await import('./queue/coordinator')).coordinate(queue, job, resources);
  return { answer: sharedOut(coordinator.answer), concurrency: QUEUED_BATCHES, close: coordinator.close };
}

/** Lends `use` a runner for the job, and then stops its threads or clears its queue. */
export async function withRunner<Kind extends keyof Answers>(
  job: Job<Kind>,
  resources: Resources,
  options: ScaleOptions,
  use: (runner: Runner<Answers[Kind]>) => Promise<void>,
): Promise<void> {
  const { close, ...runner } = await open(job, resources, options);
  try {
    await use(runner);
  } catch (error) {
    // Reading ahead may be waiting for a line that nobody will type.
    process.stdin.destroy();
    throw error;
  } finally {
    await close?.();
  }
}
