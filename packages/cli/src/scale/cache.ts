import { setFlagsFromString } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Answerer } from './jobs';

/** In characters of two bytes. */
const CACHE_SIZE = 2 ** 24;
const ENTRY_OVERHEAD = 64;

/** Asks `answer` only about texts that it has not been asked about lately. It must give one answer for each text. */
export function cached<T>(answer: Answerer<T>, maxSize = CACHE_SIZE): Answerer<T> {
  // Left alone, V8 lets evicted entries pile up to four times the live heap before it collects them.
  setFlagsFromString('--heap-growing-percent=50');
  const done = new LRUCache<string, string>({
    maxSize,
    sizeCalculation: (json, text) => json.length + text.length + ENTRY_OVERHEAD,
  });
  const pending = new Map<string, Promise<T>>();

  return (texts) => {
    const answers = new Map<string, T | Promise<T>>();
    const fresh: string[] = [];
    for (const text of new Set(texts)) {
      const json = done.get(text);
      const known = json === undefined ? pending.get(text) : (JSON.parse(json) as T);
      if (known === undefined) fresh.push(text);
      else answers.set(text, known);
    }
    const asked = fresh.length > 0 ? answer(fresh) : Promise.resolve([]);
    for (const [i, text] of fresh.entries()) {
      const result = asked.then((results) => {
        // Both are copies: a slice of the input would keep the whole block that it was read in alive.
        done.set(structuredClone(text), JSON.stringify(results[i]));
        pending.delete(text);
        return results[i]!;
      });
      pending.set(text, result);
      answers.set(text, result);
    }
    return Promise.all(texts.map((text) => answers.get(text)!));
  };
}
