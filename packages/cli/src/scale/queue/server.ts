import { once } from 'node:events';
import type { Redis } from 'ioredis';
import { causeOf, warn } from '../../io/report';
import type { Identity } from '../identity';
import type { Job } from '../jobs';

/*
 * BullMQ carries only tickets. The texts and answers of a run stand in one hash, which expires unless its coordinator
 * renews it. The coordinator listens on a channel with the hash's name, which also shows that it is alive.
 */

export interface Ticket {
  /** The name of the run's hash and channel. */
  run: string;
  number: number;
  job: Job;
}

export type Reply = { answers: unknown[] } | { error: string };

/** What a worker tells a coordinator. */
export type Notice = { answered: number } | { refused: string };

export const PREFIX = 'ugnlp';
export const textsField = (number: number): string => `texts:${number}`;
export const replyField = (number: number): string => `reply:${number}`;

/** Only a coordinator and workers with the same identity share a queue. */
export const queueName = ({ version, model, glossary }: Identity): string => `${version}-${model}-${glossary}`;

/** Channels are shared by all of a server's databases, so the name says which one it belongs to. */
export const runName = (redis: Redis, rest: string): string => `${PREFIX}:run:${redis.options.db}:${rest}`;

export function identityOf(run: string): Identity {
  const [version = '', model = '', glossary = ''] = run.split(':')[3]!.split('-');
  return { version, model, glossary };
}

/** The runs whose coordinators are connected. */
export const liveRuns = (redis: Redis): Promise<string[]> =>
  redis.pubsub('CHANNELS', runName(redis, '*')) as Promise<string[]>;

/** Whether the server refused a command for good, as opposed to being away or busy starting. */
export const isRefusal = (error: unknown): boolean =>
  (error as Error).name === 'ReplyError' && !/^(LOADING|NOSCRIPT|BUSY|UNBLOCKED)/.test((error as Error).message);

/** Keeps only the message: the client's own errors carry their command, which may hold the password. */
export const queueError = (error: unknown): Error => new Error(`cannot use the queue: ${causeOf(error)}`);

export const ignore = (): void => {};

const RECONNECT_MS = 500;
const CONNECT_MS = 10_000;

/** Loads BullMQ and connects. The first attempt must succeed; after that, commands wait for the server to come back. */
export async function connect(url: string): Promise<{ redis: Redis; bullmq: typeof import('bullmq') }> {
  if (!/^rediss?:\/\/[^?#]+$/.test(url) || !URL.canParse(url) || !/^\/?\d*$/.test(new URL(url).pathname)) {
    throw new Error(
      '--queue takes a URL: redis:// and then [:password@]host[:port][/database]; percent-encode /, ? and # in a password',
    );
  }
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Error('--queue needs the optional packages bullmq and ioredis; install them beside @ug/cli');
  });
  const redis = new Redis(url, {
    password: process.env.UGNLP_QUEUE_PASSWORD,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  }).on('error', ignore);
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    redis.disconnect();
    const cause =
      (error as Error).name === 'AbortError'
        ? 'it does not answer'
        : causeOf((error as AggregateError).errors?.[0] ?? error);
    throw new Error(`cannot connect to the queue at ${new URL(url).host}: ${cause}`);
  }
  const warnOnLoss = (): Redis =>
    redis.once('reconnecting', () => warn('lost the queue server; waiting for it to come back'));
  return { redis: warnOnLoss().on('ready', warnOnLoss), bullmq };
}
