// SIMD kernels for decoding, in AssemblyScript. The host owns the memory and passes addresses.
// Matrices are row-major. Each output row depends on its own input row alone, so batching never changes a result.

function sumLanes(x: v128): f32 {
  const pairs = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function maxLanes(x: v128): f32 {
  const pairs = f32x4.pmax(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** [Σa, Σb, Σc, Σd] of four integer vectors. */
function sumFour(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return i32x4.add(v128.shuffle<i32>(ab, cd, 0, 1, 4, 5), v128.shuffle<i32>(ab, cd, 2, 3, 6, 7));
}

function dot(a: usize, b: usize, bytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += 16) sum = f32x4.add(sum, f32x4.mul(v128.load(a + i), v128.load(b + i)));
  return sumLanes(sum);
}

/** eˣ for x ≤ 0: 2ⁿ from the exponent bits, times a Taylor polynomial of the remainder. */
function exp4(x: v128): v128 {
  const clamped = f32x4.pmax(x, f32x4.splat(-80));
  // Adding 1.5 × 2²³ rounds to an integer and leaves it in the low bits.
  const shifted = f32x4.add(f32x4.mul(clamped, f32x4.splat(Mathf.LOG2E)), f32x4.splat(12582912));
  const r = f32x4.sub(clamped, f32x4.mul(f32x4.sub(shifted, f32x4.splat(12582912)), f32x4.splat(Mathf.LN2)));
  let p = f32x4.add(f32x4.mul(r, f32x4.splat(1.0 / 120)), f32x4.splat(1.0 / 24));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(1.0 / 6));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(0.5));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(1));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(1));
  return i32x4.add(p, i32x4.shl(shifted, 23));
}

/** Pads `count` floats to a multiple of four with values that never win, and returns the largest. */
export function padAndMax(x: usize, count: usize): f32 {
  for (let i = count; i & 3; i++) store<f32>(x + i * 4, -f32.MAX_VALUE);
  let best = v128.load(x);
  for (let i: usize = 4; i < count; i += 4) best = f32x4.pmax(best, v128.load(x + i * 4));
  return maxLanes(best);
}

/** Rounds each row to 16-bit integers with a scale of its own, small enough that a dot product fits 32 bits. */
export function quantize(out: usize, scales: usize, x: usize, rows: usize, width: usize): void {
  const limit = min<f32>(32000, 2.0e9 / (128 * <f32>width));
  for (let row: usize = 0; row < rows; row++, x += width * 4, out += width * 2) {
    let largest = f32x4.splat(1e-20);
    for (let i: usize = 0; i < width; i += 4) largest = f32x4.pmax(largest, f32x4.abs(v128.load(x + i * 4)));
    const scale = maxLanes(largest) / limit;
    store<f32>(scales + row * 4, scale);
    const factor = f32x4.splat(1 / scale);
    for (let i: usize = 0; i < width; i += 8) {
      const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(x + i * 4), factor)));
      const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(x + i * 4, 16), factor)));
      v128.store(out + i * 2, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/**
 * out [rows, columns] = max(floor, x [rows, width] × wᵀ), for quantised x and int8 w [columns, width].
 * Works on tiles of 2 rows by 4 columns; `columns` is a multiple of 4 and `width` of 8.
 */
export function multiplyInt8(
  out: usize,
  x: usize,
  xScales: usize,
  w: usize,
  wScales: usize,
  rows: usize,
  width: usize,
  columns: usize,
  floor: f32,
): void {
  for (let column: usize = 0; column < columns; column += 4) {
    for (let upper: usize = 0; upper < rows; upper += 2) {
      const lower = min(upper + 1, rows - 1);
      let xa = x + upper * width * 2;
      let xb = x + lower * width * 2;
      let a0 = i32x4.splat(0);
      let a1 = a0;
      let a2 = a0;
      let a3 = a0;
      let b0 = a0;
      let b1 = a0;
      let b2 = a0;
      let b3 = a0;
      let at = w + column * width;
      const end = at + width;
      do {
        const a = v128.load(xa);
        const b = v128.load(xb);
        let weights = v128.load8x8_s(at);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, weights));
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, weights));
        weights = v128.load8x8_s(at + width);
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, weights));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, weights));
        weights = v128.load8x8_s(at + width * 2);
        a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, weights));
        b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, weights));
        weights = v128.load8x8_s(at + width * 3);
        a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, weights));
        b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, weights));
        xa += 16;
        xb += 16;
        at += 8;
      } while (at < end);
      const scales = v128.load(wScales + column * 4);
      storeScaled(out + (upper * columns + column) * 4, sumFour(a0, a1, a2, a3), scales, xScales + upper * 4, floor);
      storeScaled(out + (lower * columns + column) * 4, sumFour(b0, b1, b2, b3), scales, xScales + lower * 4, floor);
    }
  }
}

function storeScaled(out: usize, sums: v128, columnScales: v128, rowScale: usize, floor: f32): void {
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(columnScales, v128.load32_splat(rowScale)));
  v128.store(out, f32x4.pmax(scaled, f32x4.splat(floor)));
}

/** As `multiplyInt8`, with float32 throughout. */
export function multiplyFloat32(
  out: usize,
  x: usize,
  w: usize,
  rows: usize,
  width: usize,
  columns: usize,
  floor: f32,
): void {
  const bytes = width * 4;
  for (let column: usize = 0; column < columns; column++) {
    for (let row: usize = 0; row < rows; row++) {
      store<f32>(out + (row * columns + column) * 4, max(floor, dot(x + row * bytes, w + column * bytes, bytes)));
    }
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
    const factor = f32x4.splat(1 / sqrt(dot(x, x, bytes) / <f32>width + epsilon));
    for (let i: usize = 0; i < bytes; i += 16) {
      v128.store(out + i, f32x4.mul(f32x4.mul(v128.load(x + i), factor), v128.load(gain + i)));
    }
  }
}

/**
 * Multi-head attention. `view` holds, for each query in turn, a count and then that many row numbers of `keys` and
 * `values`, so beams share their prefixes and their source without copying. `scores` is scratch for one query.
 * Unless it is 0, `record` is laid out like `view`, and each row's weight, averaged over the heads, is added to it.
 */
export function attend(
  out: usize,
  queries: usize,
  keys: usize,
  values: usize,
  view: usize,
  scores: usize,
  record: usize,
  rows: usize,
  width: usize,
  heads: usize,
): void {
  const bytes = width * 4;
  const headBytes = bytes / heads;
  const scale: f32 = 1 / sqrt(<f32>(width / heads));
  const start = view;
  for (let row: usize = 0; row < rows; row++, queries += bytes, out += bytes) {
    const count = <usize>load<u32>(view);
    view += 4;
    for (let head: usize = 0; head < bytes; head += headBytes) {
      for (let k: usize = 0; k < count; k++) {
        store<f32>(
          scores + k * 4,
          scale * dot(queries + head, keys + load<usize>(view + k * 4) * bytes + head, headBytes),
        );
      }
      const largest = f32x4.splat(padAndMax(scores, count));
      let total = f32x4.splat(0);
      for (let k: usize = 0; k < count; k += 4) {
        const weights = exp4(f32x4.sub(v128.load(scores + k * 4), largest));
        v128.store(scores + k * 4, weights);
        total = f32x4.add(total, weights);
      }
      const factor = f32x4.splat(1 / sumLanes(total));
      for (let k: usize = 0; record !== 0 && k < count; k++) {
        const at = record + view - start + k * 4;
        store<f32>(at, load<f32>(at) + load<f32>(scores + k * 4) / (sumLanes(total) * <f32>heads));
      }
      for (let i = head; i < head + headBytes; i += 16) {
        let sum = f32x4.splat(0);
        for (let k: usize = 0; k < count; k++) {
          const value = v128.load(values + load<usize>(view + k * 4) * bytes + i);
          sum = f32x4.add(sum, f32x4.mul(value, v128.load32_splat(scores + k * 4)));
        }
        v128.store(out + i, f32x4.mul(sum, factor));
      }
    }
    view += count * 4;
  }
}

/** log Σ eˣ over `count` floats, given what `padAndMax` returned for them. */
export function logSumExp(x: usize, count: usize, largest: f32): f32 {
  let total = f32x4.splat(0);
  for (let i: usize = 0; i < count; i += 4) {
    total = f32x4.add(total, exp4(f32x4.sub(v128.load(x + i * 4), f32x4.splat(largest))));
  }
  return largest + Mathf.log(sumLanes(total));
}

/** Writes the positions of the floats above `threshold` to `out`, and returns how many there are. */
export function positionsAbove(out: usize, x: usize, count: usize, threshold: f32): usize {
  let found: usize = 0;
  for (let i: usize = 0; i < count; i += 4) {
    let mask = i32x4.bitmask(f32x4.gt(v128.load(x + i * 4), f32x4.splat(threshold)));
    for (; mask !== 0; mask &= mask - 1) {
      const position = i + ctz(mask);
      if (position < count) store<u32>(out + found++ * 4, position);
    }
  }
  return found;
}
