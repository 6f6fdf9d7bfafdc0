import { scaleName } from '../model/quantize';
import type { Tensors } from '../model/safetensors';
import { SOURCE_EMBEDDING, TARGET_EMBEDDING } from '../network/operations';
import { type Heap, roundUp } from './heap';

/** The outputs in a panel of assembly/product.ts. */
const PANEL = 32;

/** A tensor on the heap. An address is 0 for a form that it is not needed in. */
export interface Weight {
  rows: number;
  width: number;
  /** Its values as stored: a vector's, or an embedding's. */
  plain: number;
  /** Its values as products read them. */
  packed: number;
  /** Of an int8 matrix's rows. */
  scales: number;
}

export function storeWeights(heap: Heap, tensors: Tensors): Map<string, Weight> {
  const weights = new Map<string, Weight>();
  for (const [name, { shape, data }] of tensors) {
    const [rows = 0, width = 1] = shape;
    const isInt8 = data instanceof Int8Array;
    const weight = { rows, width, plain: 0, packed: 0, scales: 0 };
    if (isInt8) weight.scales = heap.store(tensors.get(scaleName(name))!.data);
    if (shape.length === 2 && name !== SOURCE_EMBEDDING) {
      weight.packed = heap.allocate(roundUp(rows, PANEL) * width * data.BYTES_PER_ELEMENT);
    }
    const plain = heap.store(data);
    if (weight.packed) heap.kernels[isInt8 ? 'packInt8' : 'packFloat32'](weight.packed, plain, rows, width);
    if (weight.packed && name !== TARGET_EMBEDDING) heap.top = plain;
    else weight.plain = plain;
    weights.set(name, weight);
  }
  return weights;
}
