import type { NameModel } from '@ug/name-translit';
import type { PipelineOptions, RoundTripOptions, Task, Translation } from '@ug/nmt-core';
import type { MinedPair } from '../commands/mine-batch';
import type { Answer } from '../io/lines';
import type { Cell } from '../sheet/results';

/** What each kind of job makes of a text. */
export interface Answers {
  lines: Answer;
  json: Answer;
  cells: Cell[];
  pairs: MinedPair[];
}

/** Says what to do with texts. It is plain data, so that it can go to another thread or machine. */
export interface Job<Kind extends keyof Answers = keyof Answers> {
  kind: Kind;
  task: Task;
  options: Omit<PipelineOptions & RoundTripOptions, keyof Resources>;
}

/** What each machine has its own copy of. */
export interface Resources {
  /** A folder or URL, or a transliteration model. */
  model?: string | NameModel | undefined;
  glossary?: PipelineOptions['glossary'];
}

export type Answerer<T> = (texts: readonly string[]) => Promise<T[]>;

function lineOf({ text, candidates }: Translation, nbest: number | undefined): string {
  const texts = nbest === undefined ? [text] : candidates.map((candidate) => candidate.text);
  return texts.map((one) => one.replace(/[\t\r\n]/g, ' ')).join('\t');
}

/** Loads what a job needs, to run it on this thread. */
export async function startJob<Kind extends keyof Answers>(
  { kind, task, options }: Job<Kind>,
  { model, glossary }: Resources,
): Promise<Answerer<Answers[Kind]>> {
  const { pipeline } = await import('@ug/nmt-core');
  const translating = async <T>(answer: (result: Translation) => T, nbest = options.nbest): Promise<Answerer<T>> => {
    const translate = await pipeline(task, { ...options, nbest, model, glossary });
    return async (texts) => (await translate(texts)).map(answer);
  };
  const starters: { [K in keyof Answers]: () => Promise<Answerer<Answers[K]>> } = {
    lines: () =>
      translating((result) => ({ line: lineOf(result, options.nbest), error: result.error }), options.nbest ?? 1),
    json: () => translating((result) => ({ line: JSON.stringify(result), error: result.error })),
    cells: async () => translating((await import('../sheet/results')).resultCells),
    pairs: async () => (await import('../commands/mine-batch')).startMiner({ ...options, glossary }),
  };
  return starters[kind]();
}
