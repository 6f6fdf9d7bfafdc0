import * as v from 'valibot';
import { type Architecture, parameterShapes } from '../network/transformer';
import { UNITS } from '../text/segmenter';
import { type Side, vocabularySize } from '../text/vocabulary';
import { integer } from '../validate';

export const FORMAT_VERSION = 1;

/** What `model.json` holds, apart from the weights' checksum. */
export interface Manifest {
  formatVersion: typeof FORMAT_VERSION;
  architecture: Architecture;
  source: Side;
  target: Side;
  training: { data: string; credits: string[]; pairs: number; updates: number };
}

export const architectureSchema: v.GenericSchema<Architecture> = v.pipe(
  v.strictObject({
    type: v.literal('transformer'),
    width: v.pipe(integer(8, 4096), v.multipleOf(8)),
    heads: integer(1, 64),
    feedForward: v.pipe(integer(8, 16384), v.multipleOf(8)),
    encoderLayers: integer(1, 48),
    decoderLayers: integer(1, 48),
  }),
  v.check(({ width, heads }) => width % (4 * heads) === 0, 'width must be a multiple of 4 × heads'),
);

export const unitsSchema = v.pipe(v.array(v.picklist(UNITS)), v.minLength(1));

const sideSchema = v.object({
  language: v.string(),
  units: unitsSchema,
  tokens: v.pipe(
    v.array(v.string()),
    v.check((tokens) => new Set(tokens).size === tokens.length, 'a token stands twice'),
  ),
});

export const manifestSchema: v.GenericSchema<Manifest> = v.object({
  formatVersion: v.literal(FORMAT_VERSION, `this release reads format version ${FORMAT_VERSION}; upgrade @ug/nmt-core`),
  architecture: architectureSchema,
  source: sideSchema,
  target: sideSchema,
  training: v.object({ data: v.string(), credits: v.array(v.string()), pairs: v.number(), updates: v.number() }),
});

export function shapesOf({ architecture, source, target }: Manifest): Map<string, number[]> {
  return parameterShapes(architecture, vocabularySize(source), vocabularySize(target));
}
