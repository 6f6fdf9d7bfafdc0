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

/** Each loads a library, and gives a function of a list of texts. A metric's list is the hypotheses, then the references. */
const TEXT_FUNCTIONS = {
  async syllabify() {
    const { syllabify } = await import('@ug/uyghur-syllabify');
    return each(syllabify);
  },
  /** The least that could pass for syllables. */
  async lookahead() {
    const boundary = /(?=[^اەوۇۆۈېى][اەوۇۆۈېى])/;
    return each((word) => word.split(boundary));
  },
  async convert() {
    const { convert } = await import('@ug/uyghur-syllabify');
    return each((text) => convert(text, { to: 'latin' }));
  },
  async decompose() {
    const { decompose } = await import('@ug/hanzi-decompose');
    return each((text) => Array.from(text, (character) => decompose(character)));
  },
  person: () => transliterator('person'),
  place: () => transliterator('place'),
  async bleu() {
    const { bleu } = await import('@ug/mt-metrics');
    return (texts) => bleu(...halves(texts), { tokenize: 'zh' });
  },
  async chrf() {
    const { chrf } = await import('@ug/mt-metrics');
    return (texts) => chrf(...halves(texts));
  },
} satisfies Record<string, () => Promise<OfTexts>>;

type OfTexts = (texts: string[]) => unknown;
export type TextFunction = keyof typeof TEXT_FUNCTIONS;

const halves = (texts: string[]): [string[], string[]] => [
  texts.slice(0, texts.length / 2),
  texts.slice(texts.length / 2),
];

/** Keeps only the last result, as a stream would. */
function each(work: (text: string) => unknown): OfTexts {
  return (texts) => texts.reduce<unknown>((_, text) => work(text), undefined);
}

async function transliterator(kind: 'person' | 'place'): Promise<OfTexts> {
  const { transliterate } = await import('@ug/name-translit');
  return each((name) => transliterate(name, { to: 'zh', kind }));
}

/** From the import of the library to the last text, over `passes` passes. */
export function text(clock: Clock, input: { name: TextFunction; texts: string[]; passes: number }): Promise<Sample> {
  return timed(clock, async () => {
    const work = await TEXT_FUNCTIONS[input.name]();
    return Array.from({ length: input.passes }, () => JSON.stringify(work(input.texts)));
  });
}
