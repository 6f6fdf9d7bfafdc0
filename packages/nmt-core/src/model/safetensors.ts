import * as v from 'valibot';
import { ModelError } from '../errors';
import { integer, validate } from '../validate';

export interface Tensor {
  shape: number[];
  data: Float32Array | Int8Array;
}

export type Tensors = Map<string, Tensor>;

const size = integer(0, 2 ** 31);
const headerSchema = v.objectWithRest(
  { __metadata__: v.optional(v.record(v.string(), v.string())) },
  v.object({ dtype: v.picklist(['F32', 'I8']), shape: v.array(size), data_offsets: v.tuple([size, size]) }),
);

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}

export function bytesOf(data: ArrayBufferView): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

export function writeSafetensors(tensors: Tensors, metadata: Record<string, string> = {}): Uint8Array {
  // Floats go first, which keeps them aligned.
  const ordered = [...tensors].sort((a, b) => b[1].data.BYTES_PER_ELEMENT - a[1].data.BYTES_PER_ELEMENT);
  const header: Record<string, unknown> = { __metadata__: metadata };
  let end = 0;
  for (const [name, { shape, data }] of ordered) {
    header[name] = {
      dtype: data instanceof Int8Array ? 'I8' : 'F32',
      shape,
      data_offsets: [end, end + data.byteLength],
    };
    end += data.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  let at = 8 + Math.ceil(json.length / 8) * 8;
  const file = new Uint8Array(at + end).fill(0x20, 8, at);
  new DataView(file.buffer).setBigUint64(0, BigInt(at - 8), true);
  file.set(json, 8);
  for (const [, { data }] of ordered) {
    file.set(bytesOf(data), at);
    at += data.byteLength;
  }
  return file;
}

/** Int8 tensors are views of `file`. */
export function readSafetensors(file: Uint8Array): { tensors: Tensors; metadata: Record<string, string> } {
  const start =
    file.length < 8 ? Infinity : 8 + Number(new DataView(file.buffer, file.byteOffset).getBigUint64(0, true));
  if (start > file.length) throw new ModelError('it ends inside its header');
  const json: unknown = JSON.parse(new TextDecoder().decode(file.subarray(8, start)));
  const { __metadata__: metadata = {}, ...entries } = validate(
    headerSchema,
    json,
    (problem) => new ModelError(problem),
  );
  const tensors: Tensors = new Map();
  let unclaimed = file.length - start;
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(entries)) {
    const bytes = file.subarray(start + offsets[0], start + offsets[1]);
    if (bytes.length !== elementCount(shape) * (dtype === 'I8' ? 1 : 4)) throw new ModelError(`${name} is cut short`);
    unclaimed -= bytes.length;
    if (unclaimed < 0) throw new ModelError('its tensors overlap');
    const data =
      dtype === 'I8'
        ? new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length)
        : new Float32Array(new Uint8Array(bytes).buffer);
    tensors.set(name, { shape, data });
  }
  return { tensors, metadata };
}
