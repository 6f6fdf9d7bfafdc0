import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';

/** Works on several items at once and gives the results in order. It reads no further ahead than it must. */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Result | Promise<Result>,
  concurrency: number,
): AsyncGenerator<Result> {
  if (concurrency > 1) yield* Readable.from(items, { highWaterMark: 1 }).map(work, { concurrency });
  else {
    // Each result waits a turn of the event loop, where Ctrl-C is heard even if no item needs reading.
    for await (const item of items) yield await setImmediate(await work(item));
  }
}
