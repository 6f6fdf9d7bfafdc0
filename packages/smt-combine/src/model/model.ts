import * as v from 'valibot';
import { type Components, Decoder, type UnknownWordHook } from '../search/decoder';
import { type Features, nameFeatures, weightVector } from '../search/features';
import type { SearchOptions } from '../search/stacks';
import { between, validate } from '../util/validate';
import { type ReadFile, readComponents, readManifest } from './load';
import { type Manifest, searchSchema } from './manifest';

export interface TranslateOptions {
  /** The most translations to return. @defaultValue 1 */
  nbest?: number | undefined;
  unknownWord?: UnknownWordHook | undefined;
}

export interface Translation {
  text: string;
  /** The sum of the features times their weights. Higher is better. */
  score: number;
  features: Features;
}

const nbestSchema = v.optional(between(1, 10_000), 1);

export class PhraseModel {
  private readonly decoder: Decoder;

  constructor(
    readonly manifest: Manifest,
    parts: Components,
  ) {
    this.decoder = new Decoder(parts, weightVector(parts.table.columns.width, manifest.weights), manifest.search);
  }

  /**
   * Translations with distinct texts, best first. There is always one.
   * @throws RangeError for a text of more than 1,000 tokens.
   */
  translate(text: string, { nbest, unknownWord }: TranslateOptions = {}): Translation[] {
    const found = this.decoder.decode(text, validate(nbestSchema, nbest, 'nbest'), unknownWord);
    return found.map((each) => ({ ...each, features: nameFeatures(each.features) }));
  }
}

/** Loads a model, given a way to read the files of its folder. `search` overrides the limits that it was tuned with. */
export async function loadModel(read: ReadFile, search: Partial<SearchOptions> = {}): Promise<PhraseModel> {
  const manifest = await readManifest(read);
  const given = Object.entries(search).filter(([, value]) => value !== undefined);
  manifest.search = validate(searchSchema, { ...manifest.search, ...Object.fromEntries(given) }, 'bad option');
  return new PhraseModel(manifest, await readComponents(read, manifest));
}
