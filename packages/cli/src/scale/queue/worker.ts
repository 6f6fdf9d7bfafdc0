import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, warn } from '../../io/report';
import { type Identity, identify } from '../identity';
import type { Resources } from '../jobs';
import { startPool, TASKS_PER_THREAD } from '../pool';
import {
  connect,
  identityOf,
  ignore,
  isRefusal,
  liveRuns,
  type Notice,
  PREFIX,
  queueError,
  queueName,
  type Reply,
  replyField,
  type Ticket,
  textsField,
} from './server';

/** After this, a dead worker's tickets go to the others. The threads do the work, so a live worker renews in time. */
const LOCK_MS = 4000;
const WATCH_MS = 1000;
/** A late reply, to a request that was answered or a run that has ended, must not leave text behind. */
const REPLY = `if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then
  redis.call('HSET', KEYS[1], ARGV[2], ARGV[3]) redis.call('PUBLISH', KEYS[1], ARGV[4])
end`;

const notice = (content: Notice): string => JSON.stringify(content);

function differences(ours: Identity, theirs: Identity): string {
  return (Object.keys(ours) as (keyof Identity)[]).filter((part) => ours[part] !== theirs[part]).join(' and ');
}

/**
 * Answers tickets until the process is stopped.
 * @throws Error if the first jobs that it meets all need another model or glossary.
 */
export async function serve(url: string, resources: Resources, threads: number): Promise<never> {
  const identity = identify(resources);
  const { redis, bullmq } = await connect(url);
  const pool = startPool(threads, resources);

  async function answer({ run, number, job }: Ticket): Promise<void> {
    const texts = await redis.hget(run, textsField(number));
    if (texts === null || !(await liveRuns(redis)).includes(run)) return;
    const reply: Reply = await pool.run({ job, texts: JSON.parse(texts) }).then(
      (answers) => ({ answers }),
      (error: unknown) => ({ error: causeOf(error) }),
    );
    await redis.eval(
      REPLY,
      1,
      run,
      textsField(number),
      replyField(number),
      JSON.stringify(reply),
      notice({ answered: number }),
    );
  }

  let accepted = false;
  const worker = new bullmq.Worker<Ticket>(
    queueName(identity),
    ({ data }) => {
      accepted = true;
      return answer(data);
    },
    {
      connection: redis,
      prefix: PREFIX,
      concurrency: threads * TASKS_PER_THREAD,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
    },
  ).on('error', ignore);

  let seen: string[] = [];
  /** A job for another glossary must not bring down workers that are in service, so those only say so. */
  async function watch(): Promise<string | undefined> {
    const runs = await liveRuns(redis);
    const differing = runs.map((run) => differences(identity, identityOf(run)));
    accepted ||= differing.includes('');
    for (const [i, run] of runs.entries()) {
      if (differing[i] === '' || seen.includes(run)) continue;
      await redis.publish(run, notice({ refused: differing[i]! }));
      if (accepted) warn(`refused by a job with a different ${differing[i]}`);
    }
    seen = runs;
    return accepted ? undefined : differing[0];
  }

  console.error(`Working on ${threads} ${threads === 1 ? 'thread' : 'threads'} for ${new URL(url).host}`);
  try {
    for (;;) {
      const different = await watch().catch((error: unknown) => {
        if (isRefusal(error)) throw queueError(error);
      });
      if (different) throw new Error(`refused: the job has a different ${different} from this worker`);
      await sleep(WATCH_MS);
    }
  } finally {
    await worker.close(true);
    redis.disconnect();
    await pool.destroy();
  }
}
