// Products with a weight matrix, whose type T is i8 or f32.
//
// A cell is four bytes of an input row: two 16-bit integers, or one float. Weights are packed in panels of 32 outputs,
// and within a panel by cell, so one cell times one vector of weights advances four sums and no lanes need adding up.
// Every path adds the same terms in the same order, so a row's result does not depend on the rows beside it.
import { maxLanes, ROUNDER } from './lanes';

const PANEL: usize = 32;
/** Rows that pass over the weights together: few enough that they and their outputs stay in the cache. */
const BLOCK: usize = 16;

/** The bytes of one output's weights for one cell. */
function unit<T>(): usize {
  return isFloat<T>() ? 4 : 2;
}

function pack<T>(out: usize, w: usize, columns: usize, cells: usize): void {
  for (let column: usize = 0; column < columns; column++) {
    let to = out + ((column & ~(PANEL - 1)) * cells + (column & (PANEL - 1))) * unit<T>();
    for (const end = w + cells * unit<T>(); w < end; w += unit<T>(), to += PANEL * unit<T>()) {
      if (isFloat<T>()) store<u32>(to, load<u32>(w));
      else store<u16>(to, load<u16>(w));
    }
  }
}

/** Packs w [columns, width] into `out`, which has room for whole panels. */
export function packInt8(out: usize, w: usize, columns: usize, width: usize): void {
  pack<i8>(out, w, columns, width / 2);
}

export function packFloat32(out: usize, w: usize, columns: usize, width: usize): void {
  pack<f32>(out, w, columns, width);
}

/** Rounds each row to 16-bit integers with a scale of its own, small enough that a dot product fits 32 bits. */
export function quantize(out: usize, scales: usize, x: usize, rows: usize, width: usize): void {
  const limit = min<f32>(32000, 2.0e9 / (128 * <f32>width));
  const rounder = v128.load(ROUNDER);
  for (let row: usize = 0; row < rows; row++) {
    const end = x + width * 4;
    let largest = f32x4.splat(1e-20);
    for (let at = x; at < end; at += 32) {
      largest = f32x4.pmax(largest, f32x4.pmax(f32x4.abs(v128.load(at)), f32x4.abs(v128.load(at, 16))));
    }
    const scale = maxLanes(largest) / limit;
    store<f32>(scales + row * 4, scale);
    const factor = f32x4.splat(1 / scale);
    for (; x < end; x += 32, out += 16) {
      const low = i32x4.sub(f32x4.add(f32x4.mul(v128.load(x), factor), rounder), rounder);
      const high = i32x4.sub(f32x4.add(f32x4.mul(v128.load(x, 16), factor), rounder), rounder);
      v128.store(out, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/** The weights of a cell for the outputs from 4 × `vector` on. */
function weights<T>(at: usize, vector: usize): v128 {
  return isFloat<T>() ? v128.load(at + vector * 16) : v128.load8x8_s(at + vector * 8);
}

function addProduct<T>(sums: v128, cell: v128, w: v128): v128 {
  return isFloat<T>() ? f32x4.add(sums, f32x4.mul(cell, w)) : i32x4.add(sums, i32x4.dot_i16x8_s(cell, w));
}

/** Writes eight outputs of a row. */
function finish<T>(out: usize, low: v128, high: v128, xScale: usize, wScales: usize, floor: v128): void {
  if (!isFloat<T>()) {
    const scale = v128.load32_splat(xScale);
    low = f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.mul(v128.load(wScales), scale));
    high = f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.mul(v128.load(wScales, 16), scale));
  }
  v128.store(out, f32x4.pmax(low, floor));
  v128.store(out, f32x4.pmax(high, floor), 16);
}

/** Four rows at a time, in tiles of eight outputs. `rows` is a multiple of four. */
function multiplyFours<T>(
  out: usize,
  x: usize,
  xScales: usize,
  w: usize,
  wScales: usize,
  rows: usize,
  cells: usize,
  columns: usize,
  floor: v128,
): void {
  const bytes = cells * 4;
  const stride = columns * 4;
  for (let column: usize = 0; column < columns; column += 8) {
    const first = w + ((column & ~(PANEL - 1)) * cells + (column & (PANEL - 1))) * unit<T>();
    for (let row: usize = 0; row < rows; row += 4) {
      let a0 = i32x4.splat(0);
      let a1 = a0;
      let b0 = a0;
      let b1 = a0;
      let c0 = a0;
      let c1 = a0;
      let d0 = a0;
      let d1 = a0;
      let at = first;
      let from = x + row * bytes;
      const end = from + 4 * bytes;
      do {
        const w0 = weights<T>(at, 0);
        const w1 = weights<T>(at, 1);
        let cell = v128.load32_splat(from);
        a0 = addProduct<T>(a0, cell, w0);
        a1 = addProduct<T>(a1, cell, w1);
        cell = v128.load32_splat(from, 4);
        b0 = addProduct<T>(b0, cell, w0);
        b1 = addProduct<T>(b1, cell, w1);
        cell = v128.load32_splat(from, 8);
        c0 = addProduct<T>(c0, cell, w0);
        c1 = addProduct<T>(c1, cell, w1);
        cell = v128.load32_splat(from, 12);
        d0 = addProduct<T>(d0, cell, w0);
        d1 = addProduct<T>(d1, cell, w1);
        at += PANEL * unit<T>();
        from += 16;
      } while (from < end);
      const to = out + row * stride + column * 4;
      const xScale = xScales + row * 4;
      const scales = wScales + column * 4;
      finish<T>(to, a0, a1, xScale, scales, floor);
      finish<T>(to + stride, b0, b1, xScale + 4, scales, floor);
      finish<T>(to + 2 * stride, c0, c1, xScale + 8, scales, floor);
      finish<T>(to + 3 * stride, d0, d1, xScale + 12, scales, floor);
    }
  }
}

/** Lays each four rows out cell by cell. */
function interleave(out: usize, x: usize, rows: usize, cells: usize): void {
  const bytes = cells * 4;
  for (let row: usize = 0; row < rows; row += 4) {
    for (let at = x + row * bytes, end = at + bytes; at < end; at += 16, out += 64) {
      const a = v128.load(at);
      const b = v128.load(at + bytes);
      const c = v128.load(at + 2 * bytes);
      const d = v128.load(at + 3 * bytes);
      const abLow = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
      const cdLow = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
      const abHigh = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
      const cdHigh = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
      v128.store(out, v128.shuffle<i64>(abLow, cdLow, 0, 2));
      v128.store(out, v128.shuffle<i64>(abLow, cdLow, 1, 3), 16);
      v128.store(out, v128.shuffle<i64>(abHigh, cdHigh, 0, 2), 32);
      v128.store(out, v128.shuffle<i64>(abHigh, cdHigh, 1, 3), 48);
    }
  }
}

/** One row, a panel at a time. It first lists the cells that are not zero, each with its offset in a panel. */
function multiplyOne<T>(
  out: usize,
  x: usize,
  xScale: usize,
  w: usize,
  wScales: usize,
  list: usize,
  cells: usize,
  columns: usize,
  floor: v128,
): void {
  const line = PANEL * unit<T>();
  let end = list;
  for (let offset: usize = 0; offset < cells * line; offset += line, x += 4) {
    const cell = load<u32>(x);
    store<u32>(end, cell);
    store<usize>(end, offset, 4);
    end += <usize>(cell !== 0) * 8;
  }
  for (let column: usize = 0; column < columns; column += PANEL, w += cells * line) {
    let s0 = i32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let s4 = s0;
    let s5 = s0;
    let s6 = s0;
    let s7 = s0;
    for (let entry = list; entry < end; entry += 8) {
      const cell = v128.load32_splat(entry);
      const at = w + load<usize>(entry, 4);
      s0 = addProduct<T>(s0, cell, weights<T>(at, 0));
      s1 = addProduct<T>(s1, cell, weights<T>(at, 1));
      s2 = addProduct<T>(s2, cell, weights<T>(at, 2));
      s3 = addProduct<T>(s3, cell, weights<T>(at, 3));
      s4 = addProduct<T>(s4, cell, weights<T>(at, 4));
      s5 = addProduct<T>(s5, cell, weights<T>(at, 5));
      s6 = addProduct<T>(s6, cell, weights<T>(at, 6));
      s7 = addProduct<T>(s7, cell, weights<T>(at, 7));
    }
    const to = out + column * 4;
    const scales = wScales + column * 4;
    finish<T>(to, s0, s1, xScale, scales, floor);
    if (column + 8 < columns) finish<T>(to + 32, s2, s3, xScale, scales + 32, floor);
    if (column + 16 < columns) finish<T>(to + 64, s4, s5, xScale, scales + 64, floor);
    if (column + 24 < columns) finish<T>(to + 96, s6, s7, xScale, scales + 96, floor);
  }
}

function multiply<T>(
  out: usize,
  x: usize,
  xScales: usize,
  w: usize,
  wScales: usize,
  scratch: usize,
  rows: usize,
  cells: usize,
  columns: usize,
  least: f32,
  sparse: bool,
): void {
  const floor = f32x4.splat(least);
  let row: usize = 0;
  for (let count = BLOCK; !sparse && row + 4 <= rows; row += count) {
    count = min(BLOCK, (rows - row) & ~3);
    interleave(scratch, x + row * cells * 4, count, cells);
    multiplyFours<T>(out + row * columns * 4, scratch, xScales + row * 4, w, wScales, count, cells, columns, floor);
  }
  for (; row < rows; row++) {
    const to = out + row * columns * 4;
    multiplyOne<T>(to, x + row * cells * 4, xScales + row * 4, w, wScales, scratch, cells, columns, floor);
  }
}

/**
 * out [rows, columns] = max(least, x [rows, width] × wᵀ), for quantised x and packed w. `columns` and `width` are
 * multiples of 8, and `scratch` holds 16 rows of floats. `sparse` says that x is mostly zeros.
 */
export function multiplyInt8(
  out: usize,
  x: usize,
  xScales: usize,
  w: usize,
  wScales: usize,
  scratch: usize,
  rows: usize,
  width: usize,
  columns: usize,
  least: f32,
  sparse: bool,
): void {
  multiply<i8>(out, x, xScales, w, wScales, scratch, rows, width / 2, columns, least, sparse);
}

/** As `multiplyInt8`, with float32 throughout. */
export function multiplyFloat32(
  out: usize,
  x: usize,
  w: usize,
  scratch: usize,
  rows: usize,
  width: usize,
  columns: usize,
  least: f32,
  sparse: bool,
): void {
  multiply<f32>(out, x, 0, w, 0, scratch, rows, width, columns, least, sparse);
}
