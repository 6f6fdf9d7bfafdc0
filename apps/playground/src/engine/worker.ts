import { type NAME_TASKS, pipeline, type Translation, type Translator } from '@ug/nmt-core';
import { expose } from 'comlink';
import { readList } from '../list/read';
import { writeList } from '../list/write';

export interface Settings {
  kind: (typeof NAME_TASKS)[number];
  /** With `auto`, each name's script decides. */
  from: 'auto' | 'zh' | 'ug';
}

/** Between them, these index every table. */
const WARM_UP = ['喀什市水利局', 'قەشقەر شەھەرلىك سۇچىلىق ئىدارىسى', '阿迪力', 'ئادىل'];

const translators = new Map<string, Promise<Translator>>();

async function translate(names: readonly string[], { kind, from }: Settings): Promise<Translation[]> {
  const load = (): Promise<Translator> => pipeline(kind, from === 'auto' ? {} : { from });
  return (await translators.getOrInsertComputed(`${kind} ${from}`, load))(names);
}

const service = {
  /** From here on the worker reads weights from `assets`, and so never needs the network. */
  async start(assets: ReadonlyMap<string, Blob>): Promise<void> {
    self.fetch = async (url) => new Response(assets.get(String(url)), { status: assets.has(String(url)) ? 200 : 404 });
    await translate(WARM_UP, { kind: 'name', from: 'auto' });
  },
  translate,
  readList,
  writeList,
};

export type Service = typeof service;
expose(service);
