import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { warn } from '../../io/report';
import { identify } from '../identity';
import type { Answerer, Job, Resources } from '../jobs';
import {
  connect,
  ignore,
  isRefusal,
  liveRuns,
  type Notice,
  PREFIX,
  queueError,
  queueName,
  type Reply,
  replyField,
  runName,
  type Ticket,
  textsField,
} from './server';

/** How long the server keeps the texts of a coordinator that has gone. */
const EXPIRY_MS = 60_000;
const REPAIR_MS = 2000;
/** How long a run that has ended waits for a lost server, to delete its texts. */
const CLEAR_MS = 5000;
/** Repairs in a row with no worker at work, before the user is told. */
const IDLE_REPAIRS = 3;
const STORE = "redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) redis.call('PEXPIRE', KEYS[1], ARGV[3])";

interface Request {
  texts: readonly string[];
  resolve(answers: unknown[]): void;
  reject(error: Error): void;
}

/** Hands texts to workers. It holds each request until it is answered, so the server need not keep anything safe. */
export async function coordinate(
  url: string,
  job: Job,
  resources: Resources,
): Promise<{ answer: Answerer<unknown>; close(): Promise<void> }> {
  const name = queueName(identify(resources));
  const { redis, bullmq } = await connect(url);
  const run = runName(redis, `${name}:${randomUUID()}`);
  const listener = redis.duplicate().on('error', ignore);
  const queue = new bullmq.Queue<Ticket>(name, {
    connection: redis,
    prefix: PREFIX,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 0 } },
  }).on('error', ignore);
  const requests = new Map<number, Request>();
  let [count, idle] = [0, 0];

  /** The next repair makes up for a command that was lost with the connection. */
  function onError(error: unknown): void {
    if (isRefusal(error)) for (const { reject } of requests.values()) reject(queueError(error));
  }

  /** A ticket that is still in the queue is not added again. */
  async function send(number: number, stored: boolean): Promise<void> {
    const texts = requests.get(number)?.texts;
    if (texts === undefined) return;
    if (!stored) await redis.eval(STORE, 1, run, textsField(number), JSON.stringify(texts), EXPIRY_MS);
    await queue.add(job.kind, { run, number, job }, { jobId: `${run.split(':').at(-1)}-${number}` });
  }

  async function collect(number: number): Promise<void> {
    const json = await redis.hget(run, replyField(number));
    if (json === null) return;
    const reply = JSON.parse(json) as Reply;
    if ('error' in reply) requests.get(number)?.reject(new Error(reply.error));
    else requests.get(number)?.resolve(reply.answers);
    requests.delete(number);
    idle = 0;
    await redis.hdel(run, textsField(number), replyField(number));
  }

  /** Puts back whatever a restart of the server lost, and collects replies whose notice never came. */
  async function repair(): Promise<void> {
    const numbers = [...requests.keys()];
    await redis.pexpire(run, EXPIRY_MS);
    const fields = new Set(await redis.hkeys(run));
    await Promise.all(
      numbers.map((number) =>
        fields.has(replyField(number)) ? collect(number) : send(number, fields.has(textsField(number))),
      ),
    );
    idle = requests.size > 0 && (await queue.getActiveCount()) === 0 ? idle + 1 : 0;
    if (idle === IDLE_REPAIRS)
      warn('waiting for a worker; start "ugnlp worker" with the same --queue, --model and --glossary');
  }

  /** Also deletes what a killed coordinator left, without waiting for it to expire. */
  async function clear(): Promise<void> {
    await redis.del(run);
    const live = new Set(await liveRuns(redis));
    for await (const runs of redis.scanStream({ match: runName(redis, '*'), count: 1000 })) {
      for (const other of runs as string[]) if (!live.has(other)) await redis.del(other);
    }
  }

  let repairing = false;
  const timer = setInterval(async () => {
    if (repairing) return;
    repairing = true;
    await repair().catch(onError);
    repairing = false;
  }, REPAIR_MS);

  async function close(): Promise<void> {
    clearInterval(timer);
    requests.clear();
    await Promise.race([clear().catch(ignore), sleep(CLEAR_MS, undefined, { ref: false })]);
    listener.disconnect();
    redis.disconnect();
  }

  listener.on('message', (_, message) => {
    const notice = JSON.parse(message) as Notice;
    if ('refused' in notice) warn(`refused a worker with a different ${notice.refused}`);
    else collect(notice.answered).catch(onError);
  });
  await listener.subscribe(run).catch(async (error: unknown) => {
    await close();
    throw queueError(error);
  });

  return {
    answer: (texts) =>
      new Promise((resolve, reject) => {
        requests.set(++count, { texts, resolve, reject });
        send(count, false).catch(onError);
      }),
    close,
  };
}
