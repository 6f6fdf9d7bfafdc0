import { fromArrays, type ModelArrays } from '@ug/ngram-lm';
import { type PhraseColumns, PhraseTable } from '../phrases/table';
import type { Components } from '../search/decoder';
import { createPhraseScorer, type Network } from '../similarity/network';
import { TextCodec, type TextModel } from '../text/codec';
import { unpackColumns } from '../util/columns';
import { validate } from '../util/validate';
import { MANIFEST_FILE, type Manifest, manifestSchema } from './manifest';

/** Gives the bytes of one file in a model's folder. */
export type ReadFile = (name: string) => Promise<Uint8Array>;

/** The contents of the files that translation needs. */
export interface Contents {
  text: TextModel;
  phrases: PhraseColumns;
  languageModel: ModelArrays;
  wordOrder?: { weights: Float32Array } | undefined;
  similarity?: Network | undefined;
}

export function assemble({ text, phrases, languageModel, wordOrder, similarity }: Contents): Components {
  return {
    codec: new TextCodec(text),
    table: new PhraseTable(phrases),
    languageModel: fromArrays(languageModel),
    wordOrder: wordOrder?.weights,
    similarity: similarity && createPhraseScorer(similarity),
  };
}

async function readAs<T>(read: ReadFile, name: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  try {
    return parse(await read(name));
  } catch (error) {
    throw new Error(`cannot use ${name}: ${(error as Error).message.replace(/\s+/g, ' ')}`, { cause: error });
  }
}

export const readStage = <T>(read: ReadFile, name: string): Promise<T> => readAs(read, name, unpackColumns<T>);

export function readManifest(read: ReadFile): Promise<Manifest> {
  return readAs(read, MANIFEST_FILE, (bytes) =>
    validate(manifestSchema, JSON.parse(new TextDecoder().decode(bytes)), ''),
  );
}

export async function readComponents(read: ReadFile, { files }: Manifest): Promise<Components> {
  const names = ['text', 'phrases', 'languageModel', 'wordOrder', 'similarity'] as const;
  const entries = names.map(async (name) => [name, files[name] && (await readStage(read, files[name]))]);
  return assemble(Object.fromEntries(await Promise.all(entries)));
}
