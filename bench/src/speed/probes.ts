// What is timed inside a fresh Node process or a page of Chromium. Both run this same code, so it imports only the library.
import type { PipelineOptions } from '@ug/nmt-core';

/** Reads the CPU time that the process has used, in milliseconds. */
export type Clock = () => Promise<number>;

export interface Sample {
  /** In milliseconds. */
  cpu: number;
  wall: number;
  /** The first candidates. */
  texts: string[];
}

/** The batches that the command makes of its input are about this long. */
const BATCH = 1000;

async function timed(clock: Clock, work: () => Promise<string[]>): Promise<Sample> {
  const [cpu, start] = [await clock(), performance.now()];
  const texts = await work();
  const wall = performance.now() - start;
  return { cpu: (await clock()) - cpu, wall, texts };
}

export interface Decoding {
  model: string;
  warmUp: string[];
  names: string[];
  /** Whether each name is a call of its own. */
  singly: boolean;
  nbest: number;
}

export async function decode(clock: Clock, { model, warmUp, names, singly, nbest }: Decoding): Promise<Sample> {
  const translator = await (await import('@ug/nmt-core')).loadTranslator(model);
  const translate = async (texts: string[]): Promise<string[]> =>
    (singly ? texts.map((text) => [text]) : [texts])
      .flatMap((batch) => translator.translate(batch, { beamSize: 4, lengthPenalty: 0, nbest }))
      .map(([best]) => best?.text ?? '');
  await translate(warmUp);
  return timed(clock, () => translate(names));
}

/** From the import of the library to the last name. */
export function translate(clock: Clock, { names, system }: { names: string[] } & PipelineOptions): Promise<Sample> {
  return timed(clock, async () => {
    const translator = await (await import('@ug/nmt-core')).pipeline('name', { system });
    const texts: string[] = [];
    for (let start = 0; start < names.length; start += BATCH) {
      for (const { text } of await translator(names.slice(start, start + BATCH))) texts.push(text);
    }
    return texts;
  });
}
