// Work on each row, or each element, by itself.
import { exp4, sumLanes } from './lanes';

/** Adds a row of a table, times `factor`, to `out`. */
export function embed(out: usize, row: usize, isInt8: bool, factor: f32, width: usize): void {
  for (let i: usize = 0; i < width; i += 4) {
    const values = isInt8
      ? f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(row + i))))
      : v128.load(row + i * 4);
    v128.store(out + i * 4, f32x4.add(f32x4.mul(values, f32x4.splat(factor)), v128.load(out + i * 4)));
  }
}

export function add(out: usize, a: usize, b: usize, count: usize): void {
  for (let i: usize = 0; i < count * 4; i += 16) v128.store(out + i, f32x4.add(v128.load(a + i), v128.load(b + i)));
}

function tanh4(x: v128): v128 {
  const decay = exp4(f32x4.mul(f32x4.abs(x), f32x4.splat(-2)));
  const magnitude = f32x4.div(f32x4.sub(f32x4.splat(1), decay), f32x4.add(f32x4.splat(1), decay));
  return v128.bitselect(x, magnitude, i32x4.splat(i32.MIN_VALUE));
}

function sigmoid4(x: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.add(half, f32x4.mul(half, tanh4(f32x4.mul(half, x))));
}

export function tanh(out: usize, x: usize, count: usize): void {
  for (let i: usize = 0; i < count * 4; i += 16) v128.store(out + i, tanh4(v128.load(x + i)));
}

function biased(gates: usize, bias: usize, offset: usize): v128 {
  return f32x4.add(v128.load(gates + offset), v128.load(bias + offset));
}

/** An LSTM's outputs and next cells. A row of `gates`, like `bias`, is four widths: input, forget, output, candidate. */
export function lstm(
  out: usize,
  next: usize,
  gates: usize,
  bias: usize,
  cells: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < rows * bytes; row += bytes, gates += 4 * bytes) {
    for (let i: usize = 0; i < bytes; i += 16) {
      const written = f32x4.mul(sigmoid4(biased(gates, bias, i)), tanh4(biased(gates, bias, 3 * bytes + i)));
      const cell = f32x4.add(written, f32x4.mul(sigmoid4(biased(gates, bias, bytes + i)), v128.load(cells + row + i)));
      v128.store(next + row + i, cell);
      v128.store(out + row + i, f32x4.mul(sigmoid4(biased(gates, bias, 2 * bytes + i)), tanh4(cell)));
    }
  }
}

/** Root-mean-square normalisation of each row, times `gain`. */
export function normalize(out: usize, x: usize, gain: usize, rows: usize, width: usize, epsilon: f32): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < rows; row++, x += bytes, out += bytes) {
    let squares = f32x4.splat(0);
    for (let at = x; at < x + bytes; at += 32) {
      const low = v128.load(at);
      const high = v128.load(at, 16);
      squares = f32x4.add(squares, f32x4.add(f32x4.mul(low, low), f32x4.mul(high, high)));
    }
    const factor = f32x4.splat(1 / sqrt(sumLanes(squares) / <f32>width + epsilon));
    for (let i: usize = 0; i < bytes; i += 16) {
      v128.store(out + i, f32x4.mul(f32x4.mul(v128.load(x + i), factor), v128.load(gain + i)));
    }
  }
}
