// Writes one of our int8 Transformers in CTranslate2's model format. Its tokens are our ids, as decimal numbers.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Model } from '../../../packages/nmt-core/src/model/model';
import { scaleName } from '../../../packages/nmt-core/src/model/quantize';
import { bytesOf } from '../../../packages/nmt-core/src/model/safetensors';
import { NORM_EPSILON, positionEncoding } from '../../../packages/nmt-core/src/network/operations';
import { BOUNDARY, vocabularySize } from '../../../packages/nmt-core/src/text/vocabulary';

const BINARY_VERSION = 6;
const SPEC = { name: 'TransformerSpec', revision: 7 };
/** In the order of their numbers in the format. */
const TYPES = [Float32Array, Int8Array, Int16Array];
const POSITIONS = 512;
/** The byte 0xFF, which UTF-8 never has. Without an unknown token CTranslate2 would add one. */
const UNKNOWN = 256;

type Variables = Map<string, { shape: number[]; data: Float32Array | Int8Array | Int16Array }>;

function variablesOf({ manifest: { architecture }, weights }: Model): Variables {
  if (architecture.type !== 'transformer') throw new Error('CTranslate2 runs only Transformers');
  const { width, heads, encoderLayers, decoderLayers } = architecture;
  const variables: Variables = new Map();
  const norm = (theirs: string, ours: string): unknown =>
    variables.set(`${theirs}/layer_norm/gamma`, weights.get(`${ours}.norm`)!);
  /** Stacks our matrices. It divides by a scale where we multiply. */
  const matrix = (theirs: string, ...ours: string[]): void => {
    const values = Int8Array.from(ours.flatMap((name) => [...weights.get(name)!.data]));
    const scales = Float32Array.from(
      ours.flatMap((name) => [...weights.get(scaleName(name))!.data]),
      (scale) => 1 / scale,
    );
    variables.set(`${theirs}/weight`, { shape: [scales.length, values.length / scales.length], data: values });
    variables.set(`${theirs}/weight_scale`, { shape: [scales.length], data: scales });
  };
  const block = (theirs: string, ours: string, ...linears: string[][]): void => {
    norm(theirs, ours);
    for (const [i, parts] of linears.entries())
      matrix(`${theirs}/linear_${i}`, ...parts.map((part) => `${ours}.${part}`));
  };
  const encodings = Float32Array.from(
    Array.from({ length: POSITIONS }, (_, i) => [...positionEncoding(i, width)]).flat(),
  );
  for (const [stack, layers] of Object.entries({ encoder: encoderLayers, decoder: decoderLayers })) {
    variables.set(`${stack}/num_heads`, { shape: [], data: Int16Array.of(heads) });
    variables.set(`${stack}/position_encodings/encodings`, { shape: [POSITIONS, width], data: encodings });
    matrix(stack === 'encoder' ? 'encoder/embeddings_0' : 'decoder/embeddings', `${stack}.embedding`);
    norm(stack, stack);
    for (let layer = 0; layer < layers; layer++) {
      const [theirs, ours] = [`${stack}/layer_${layer}`, `${stack}.${layer}`];
      block(`${theirs}/self_attention`, `${ours}.self`, ['query', 'key', 'value'], ['output']);
      if (stack === 'decoder') block(`${theirs}/attention`, `${ours}.cross`, ['query'], ['key', 'value'], ['output']);
      block(`${theirs}/ffn`, `${ours}.feed`, ['inner'], ['output']);
    }
  }
  matrix('decoder/projection', 'decoder.embedding');
  return variables;
}

function serialize(variables: Variables): Buffer {
  const uint32 = (...values: number[]): Uint32Array => Uint32Array.from(values);
  const text = (value: string): ArrayBufferView[] => [Uint16Array.of(value.length + 1), Buffer.from(`${value}\0`)];
  const parts = [uint32(BINARY_VERSION), ...text(SPEC.name), uint32(SPEC.revision, variables.size)];
  for (const [name, { shape, data }] of variables) {
    const type = TYPES.findIndex((each) => data instanceof each);
    parts.push(...text(name), Uint8Array.of(shape.length), uint32(...shape), Uint8Array.of(type));
    parts.push(uint32(data.byteLength), data);
  }
  // No aliases.
  return Buffer.concat([...parts, uint32(0)].map(bytesOf));
}

export function convertModel(model: Model, folder: string): void {
  const write = (name: string, value: unknown): void => writeFileSync(join(folder, name), JSON.stringify(value));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'model.bin'), serialize(variablesOf(model)));
  for (const side of ['source', 'target'] as const) {
    write(
      `${side}_vocabulary.json`,
      Array.from({ length: vocabularySize(model.manifest[side]) }, (_, id) => `${id}`),
    );
  }
  write('config.json', {
    unk_token: `${UNKNOWN}`,
    bos_token: `${BOUNDARY}`,
    eos_token: `${BOUNDARY}`,
    decoder_start_token: `${BOUNDARY}`,
    add_source_bos: false,
    add_source_eos: false,
    layer_norm_epsilon: NORM_EPSILON,
  });
}
