import CRC32 from 'crc-32';

// A file is a CRC-32 of the rest, the length of a JSON header, the header, and little-endian arrays at multiples of 4.
const TYPES = { Int16Array, Int32Array, Float32Array };
const PREFIX = 8;

type Column = Int16Array | Int32Array | Float32Array;
/** What stands for an array in the header. */
type Place = { column: keyof typeof TYPES; offset: number; length: number };

const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;

/** Copies nested objects, with `replace` applied to the typed arrays or the places in them. */
function mapColumns(value: unknown, replace: (column: never) => unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (ArrayBuffer.isView(value) || 'column' in value) return replace(value as never);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, mapColumns(field, replace)]));
}

/** Packs an object whose fields are typed arrays, JSON values, or such objects. */
export function packColumns(fields: object): Uint8Array {
  const columns: [Column, number][] = [];
  let size = 0;
  const header = mapColumns(fields, (column: Column): Place => {
    const offset = size;
    columns.push([column, offset]);
    size += padded(column.byteLength);
    return { column: column[Symbol.toStringTag], offset, length: column.length };
  });
  const json = new TextEncoder().encode(JSON.stringify(header));
  const start = PREFIX + padded(json.length);
  const bytes = new Uint8Array(start + size);
  bytes.set(json, PREFIX);
  for (const [column, offset] of columns) {
    bytes.set(new Uint8Array(column.buffer, column.byteOffset, column.byteLength), start + offset);
  }
  const prefix = new Int32Array(bytes.buffer, 0, 2);
  prefix[1] = json.length;
  prefix[0] = CRC32.buf(bytes.subarray(4));
  return bytes;
}

/** Opens what `packColumns` made. The arrays share the memory of `file`. */
export function unpackColumns<Fields>(file: Uint8Array): Fields {
  const bytes = file.byteOffset % 4 === 0 ? file : new Uint8Array(file);
  const buffer = bytes.buffer as ArrayBuffer;
  const prefix = bytes.length > PREFIX ? new Int32Array(buffer, bytes.byteOffset, 2) : undefined;
  if (!prefix || prefix[0] !== CRC32.buf(bytes.subarray(4))) throw new Error('it is cut short or damaged');
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(PREFIX, PREFIX + prefix[1]!)));
  const start = bytes.byteOffset + PREFIX + padded(prefix[1]!);
  const open = ({ column, offset, length }: Place): Column => new TYPES[column](buffer, start + offset, length);
  return mapColumns(header, open) as Fields;
}
