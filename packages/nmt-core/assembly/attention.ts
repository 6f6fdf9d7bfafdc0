// Keys and values are read four rows at a time. The last row stands in for missing ones, with no weight.
import { padAndMax } from './distribution';
import { exp4, sumLanes } from './lanes';

/** [Σa, Σb, Σc, Σd]. */
function sumFour(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f64>(ab, cd, 0, 2), v128.shuffle<f64>(ab, cd, 1, 3));
}

/** The scaled products of a head's query with its keys, which lie at `offsets` from `keys`. */
function score(scores: usize, query: usize, keys: usize, offsets: usize, count: usize, headBytes: usize): void {
  const scale = f32x4.splat(1 / sqrt(<f32>(headBytes / 4)));
  for (let k: usize = 0; k < count * 4; k += 16) {
    const a = keys + load<usize>(offsets + k);
    const b = keys + load<usize>(offsets + k, 4);
    const c = keys + load<usize>(offsets + k, 8);
    const d = keys + load<usize>(offsets + k, 12);
    let sa = f32x4.splat(0);
    let sb = sa;
    let sc = sa;
    let sd = sa;
    for (let i: usize = 0; i < headBytes; i += 16) {
      const q = v128.load(query + i);
      sa = f32x4.add(sa, f32x4.mul(q, v128.load(a + i)));
      sb = f32x4.add(sb, f32x4.mul(q, v128.load(b + i)));
      sc = f32x4.add(sc, f32x4.mul(q, v128.load(c + i)));
      sd = f32x4.add(sd, f32x4.mul(q, v128.load(d + i)));
    }
    v128.store(scores + k, f32x4.mul(sumFour(sa, sb, sc, sd), scale));
  }
}

function softmax(scores: usize, count: usize): void {
  const largest = f32x4.splat(padAndMax(scores, count));
  const end = scores + count * 4;
  let total = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const weights = exp4(f32x4.sub(v128.load(at), largest));
    v128.store(at, weights);
    total = f32x4.add(total, weights);
  }
  const factor = f32x4.splat(1 / sumLanes(total));
  for (let at = scores; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), factor));
}

/** Adds a head's weighted values to `out`. */
function mix(out: usize, weights: usize, values: usize, offsets: usize, count: usize, headBytes: usize): void {
  for (let k: usize = 0; k < count * 4; k += 16) {
    const a = values + load<usize>(offsets + k);
    const b = values + load<usize>(offsets + k, 4);
    const c = values + load<usize>(offsets + k, 8);
    const d = values + load<usize>(offsets + k, 12);
    const wa = v128.load32_splat(weights + k);
    const wb = v128.load32_splat(weights + k, 4);
    const wc = v128.load32_splat(weights + k, 8);
    const wd = v128.load32_splat(weights + k, 12);
    for (let i: usize = 0; i < headBytes; i += 16) {
      const ab = f32x4.add(f32x4.mul(wa, v128.load(a + i)), f32x4.mul(wb, v128.load(b + i)));
      const cd = f32x4.add(f32x4.mul(wc, v128.load(c + i)), f32x4.mul(wd, v128.load(d + i)));
      v128.store(out + i, f32x4.add(v128.load(out + i), f32x4.add(ab, cd)));
    }
  }
}

/**
 * Multi-head attention. `view` holds, for each query in turn, a count and then that many row numbers of `keys` and
 * `values`, so beams share their prefixes and their source without copying. `scratch` holds twice the largest count
 * and 16 more. Unless it is 0, `record` is laid out like `view`, and each row's weight, averaged over the heads, is
 * added to it.
 */
export function attend(
  out: usize,
  queries: usize,
  keys: usize,
  values: usize,
  view: usize,
  scratch: usize,
  record: usize,
  rows: usize,
  width: usize,
  heads: usize,
): void {
  const bytes = width * 4;
  const headBytes = bytes / heads;
  const start = view;
  memory.fill(out, 0, rows * bytes);
  for (let row: usize = 0; row < rows; row++, queries += bytes, out += bytes) {
    const count = load<usize>(view);
    view += 4;
    const padded = (count + 7) & ~7;
    const offsets = scratch + padded * 4;
    for (let k: usize = 0; k < padded; k++) {
      store<usize>(offsets + k * 4, load<usize>(view + min(k, count - 1) * 4) * bytes);
    }
    for (let head: usize = 0; head < bytes; head += headBytes) {
      score(scratch, queries + head, keys + head, offsets, count, headBytes);
      softmax(scratch, count);
      for (let k: usize = 0; record !== 0 && k < count; k++) {
        const at = record + view - start + k * 4;
        store<f32>(at, load<f32>(at) + load<f32>(scratch + k * 4) / <f32>heads);
      }
      mix(out + head, scratch, values + head, offsets, count, headBytes);
    }
    view += count * 4;
  }
}
