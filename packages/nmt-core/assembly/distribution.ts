// From scores to probabilities. Each array has room for a multiple of 8 floats.
import { exp4, maxLanes, sumLanes } from './lanes';

/** Pads `count` floats to a multiple of 8 with values that never win, and returns the largest. */
export function padAndMax(x: usize, count: usize): f32 {
  for (let i = count; i & 7; i++) store<f32>(x + i * 4, -f32.MAX_VALUE);
  let best = v128.load(x);
  for (const end = x + count * 4; x < end; x += 32) best = f32x4.pmax(best, f32x4.pmax(v128.load(x), v128.load(x, 16)));
  return maxLanes(best);
}

/** log Σ eˣ over `count` floats, given what `padAndMax` returned for them. */
export function logSumExp(x: usize, count: usize, largest: f32): f32 {
  const shift = f32x4.splat(largest);
  let total = f32x4.splat(0);
  for (const end = x + count * 4; x < end; x += 16) total = f32x4.add(total, exp4(f32x4.sub(v128.load(x), shift)));
  return largest + Mathf.log(sumLanes(total));
}

/**
 * Writes the positions of the `most` largest of the padded floats above `threshold` to `out`, largest first, and
 * returns how many there are. `out` has room for one more.
 */
export function top(out: usize, x: usize, count: usize, most: usize, threshold: f32): usize {
  let found: usize = 0;
  let bar = f32x4.splat(threshold);
  for (let i: usize = 0; i < count; i += 8) {
    if (!v128.any_true(f32x4.gt(f32x4.pmax(v128.load(x + i * 4), v128.load(x + i * 4, 16)), bar))) continue;
    for (let position = i; position < min(i + 8, count); position++) {
      const value = load<f32>(x + position * 4);
      if (!(value > threshold)) continue;
      let place = out + found * 4;
      for (; place > out && load<f32>(x + load<usize>(place - 4) * 4) < value; place -= 4) {
        store<usize>(place, load<usize>(place - 4));
      }
      store<usize>(place, position);
      found = min(found + 1, most);
      if (found === most) threshold = load<f32>(x + load<usize>(out + (most - 1) * 4) * 4);
    }
    bar = f32x4.splat(threshold);
  }
  return found;
}
