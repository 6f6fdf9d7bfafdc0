import { batch, computed, effect, signal } from '@preact/signals';
import type { Translation } from '@ug/nmt-core';
import { del, get, set } from 'idb-keyval';
import { engine } from '../engine/client';
import { settings } from '../settings';
import { PREFIX, unsaved } from '../storage';
import { correct, corrections } from './corrections';
import type { Entry, List } from './read';
import type { Source } from './tables';

const KEY = `${PREFIX}list`;
const MAX_MEGABYTES = 50;
/** Names that the worker gets at once. A name typed meanwhile waits for one batch at most. */
const BATCH = 32;

export const list = signal<(List & { source: Source }) | undefined>(undefined);
export const reading = signal(false);
export const problem = signal('');
export const order = signal<'list' | 'doubtful' | 'confident'>('list');
export const page = signal(0);
/** Filled in place, and published anew after each batch. */
export const progress = signal({ translations: new Map<string, Translation>(), total: 0 });
export const finished = computed(() => progress.value.translations.size === progress.value.total);

/** It goes by the model's confidence alone, so a row stays where it is while it is corrected. */
export const sorted = computed((): Entry[] => {
  const entries = list.value?.entries ?? [];
  if (order.value === 'list' || !finished.value) return entries;
  const { translations } = progress.value;
  const sign = order.value === 'doubtful' ? 1 : -1;
  return entries
    .map((entry) => ({ entry, key: sign * translations.get(entry.name)!.confidence }))
    .sort((a, b) => a.key - b.key)
    .map(({ entry }) => entry);
});

effect(() => {
  const names = [...new Set(list.value?.entries.map(({ name }) => name))];
  const options = settings.value;
  const translations = new Map<string, Translation>();
  const publish = (): void => {
    progress.value = { translations, total: names.length };
  };
  let current = true;
  publish();
  (async () => {
    for (let start = 0; start < names.length; start += BATCH) {
      const results = await (await engine).translate(names.slice(start, start + BATCH), options);
      if (!current) return;
      for (const result of results) {
        for (const candidate of result.candidates) candidate.parts = undefined;
        translations.set(result.source, result);
      }
      publish();
    }
  })().catch(report);
  return () => {
    current = false;
  };
});

function report(error: Error): void {
  problem.value = error.message;
}

/** Waits for a use of IndexedDB, which may be blocked or full. */
async function withDatabase<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    unsaved.value = true;
    return undefined;
  }
}

/** Replaces the list. One that cannot be read leaves the old one in place. */
async function show(source: Source, column: number): Promise<List | undefined> {
  reading.value = true;
  try {
    const read = await (await engine).readList(source, column);
    batch(() => {
      list.value = { ...read, source };
      problem.value = '';
      order.value = 'list';
      page.value = 0;
    });
    return read;
  } catch (error) {
    problem.value = `${'fileName' in source ? `${source.fileName}: ` : ''}${(error as Error).message}`;
    return undefined;
  } finally {
    reading.value = false;
  }
}

export async function openList(source: Source, column = 0): Promise<void> {
  const read = await show(source, column);
  if (!read) return;
  correct(read.reviewed.filter(([name]) => !corrections.value.has(name)));
  await withDatabase(() => set(KEY, { source, column }));
}

export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`the page takes files of up to ${MAX_MEGABYTES} MB`);
    await openList({ fileName: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    problem.value = `${file.name}: ${(error as Error).message}`;
  }
}

export async function download(): Promise<void> {
  const { source, column } = list.value!;
  const answers = { translations: progress.value.translations, corrections: corrections.value };
  await (await engine).writeList(source, column, answers).then((file) => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }, report);
}

export async function forget(): Promise<void> {
  await withDatabase(() => del(KEY));
  correct([...corrections.value.keys()].map((name) => [name, null]));
  list.value = undefined;
}

withDatabase(() => get<{ source: Source; column: number }>(KEY)).then(
  (saved) => saved && show(saved.source, saved.column),
);
addEventListener('beforeunload', (event) => {
  if (unsaved.value && list.value) event.preventDefault();
});
