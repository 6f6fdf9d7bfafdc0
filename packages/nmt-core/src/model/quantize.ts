import type { Tensors } from './safetensors';

/** An int8 matrix has a float32 scale for each row, in the tensor of this name. */
export const scaleName = (matrix: string): string => `${matrix}.scale`;

/** Rounds every matrix to int8; vectors stay as they are. */
export function quantize(weights: Tensors): Tensors {
  const result: Tensors = new Map(weights);
  for (const [name, { shape, data }] of weights) {
    const [rows = 0, width] = shape;
    if (width === undefined) continue;
    const values = new Int8Array(data.length);
    const scales = new Float32Array(rows);
    for (let row = 0; row < rows; row++) {
      const floats = data.subarray(row * width, (row + 1) * width);
      let largest = 1e-20;
      for (const value of floats) largest = Math.max(largest, Math.abs(value));
      scales[row] = largest / 127;
      for (let i = 0; i < width; i++) values[row * width + i] = Math.round((floats[i]! * 127) / largest);
    }
    result.set(name, { shape, data: values });
    result.set(scaleName(name), { shape: [rows], data: scales });
  }
  return result;
}

export function dequantize(weights: Tensors): Tensors {
  const result: Tensors = new Map(weights);
  for (const [name, { shape, data }] of weights) {
    const scales = weights.get(scaleName(name))?.data;
    if (!scales) continue;
    result.set(name, {
      shape,
      data: Float32Array.from(data, (value, i) => value * scales[Math.floor(i / shape[1]!)]!),
    });
    result.delete(scaleName(name));
  }
  return result;
}
