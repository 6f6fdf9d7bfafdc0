import * as v from 'valibot';
import { type Architecture, parameterShapes } from '../network/architecture';
import { UNITS } from '../text/segmenter';
import { type Copying, SLOTS } from '../text/slots';
import { type Side, vocabularySize } from '../text/vocabulary';
import { integer } from '../validate';

export const FORMAT_VERSION = 2;

/** How a model searches unless it is told otherwise. */
export interface Decoding {
  /** Hypotheses kept at each step. */
  beamSize: number;
  /** α of Wu et al. (2016): the log probability is divided by ((5 + tokens) / 6)^α. Higher is longer. */
  lengthPenalty: number;
  /** Their β: adds β × Σ log min(1, the attention that a source token received) to a finished candidate. */
  coveragePenalty: number;
  /** A translation is cut off at this many tokens for each of the source's, and 12 more. */
  lengthRatio: number;
}

/** What `model.json` holds, apart from the weights' checksum. */
export interface Manifest {
  formatVersion: 1 | typeof FORMAT_VERSION;
  architecture: Architecture;
  source: Side;
  target: Side;
  copying?: Copying | undefined;
  decoding?: Decoding | undefined;
  training: { data: string; credits: string[]; pairs: number; updates: number };
}

const width = v.pipe(integer(8, 4096), v.multipleOf(8));
const layers = integer(1, 48);
const penalty = v.pipe(v.number(), v.minValue(0), v.maxValue(5));

export const architectureSchema: v.GenericSchema<Architecture> = v.pipe(
  v.variant('type', [
    v.strictObject({
      type: v.literal('transformer'),
      width,
      heads: integer(1, 64),
      feedForward: v.pipe(integer(8, 16384), v.multipleOf(8)),
      encoderLayers: layers,
      decoderLayers: layers,
    }),
    v.strictObject({ type: v.picklist(['gnmt', 'luong']), width, encoderLayers: layers, decoderLayers: layers }),
  ]),
  v.check(
    (sizes) => sizes.type !== 'transformer' || sizes.width % (4 * sizes.heads) === 0,
    'width must be a multiple of 4 × heads',
  ),
  v.check(
    (sizes) => sizes.type !== 'gnmt' || sizes.decoderLayers > 1,
    'gnmt needs two decoder layers, since it attends between them',
  ),
);

export const decodingSchema = v.strictObject({
  beamSize: integer(1, 50),
  lengthPenalty: penalty,
  coveragePenalty: penalty,
  lengthRatio: v.pipe(v.number(), v.minValue(1)),
});

export const unitsSchema = v.pipe(
  v.array(v.picklist(UNITS)),
  v.minLength(1),
  v.check(
    (units) => units.every((unit, i) => i === 0 || UNITS.indexOf(unit) > UNITS.indexOf(units[i - 1]!)),
    `list them coarsest first, in the order ${UNITS.join(', ')}`,
  ),
);

/** Several times faster than an array schema, on the thousands of tokens that every start reads. */
const strings = v.custom<string[]>(
  (list) => Array.isArray(list) && list.every((item) => typeof item === 'string'),
  'it should be a list of strings',
);

const sideSchema = v.object({
  language: v.string(),
  units: unitsSchema,
  tokens: v.pipe(
    strings,
    v.check((tokens) => new Set(tokens).size === tokens.length, 'a token stands twice'),
  ),
  unspaced: v.optional(v.boolean()),
  merges: v.optional(strings),
  codec: v.optional(v.unknown()),
});

export const manifestSchema: v.GenericSchema<Manifest> = v.object({
  formatVersion: v.picklist([1, FORMAT_VERSION], `this release reads format versions 1 and 2; upgrade @ug/nmt-core`),
  architecture: architectureSchema,
  source: sideSchema,
  target: sideSchema,
  copying: v.optional(
    v.object({
      slots: v.object({ placeholder: integer(1, SLOTS), number: integer(0, SLOTS), word: integer(0, SLOTS) }),
      translated: v.array(v.string()),
      alphabet: v.string(),
    }),
  ),
  decoding: v.optional(decodingSchema),
  training: v.object({ data: v.string(), credits: v.array(v.string()), pairs: v.number(), updates: v.number() }),
});

export function shapesOf({ architecture, source, target }: Manifest): Map<string, number[]> {
  return parameterShapes(architecture, vocabularySize(source), vocabularySize(target));
}
