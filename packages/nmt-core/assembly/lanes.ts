export function sumLanes(x: v128): f32 {
  const pairs = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function maxLanes(x: v128): f32 {
  const pairs = f32x4.pmax(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2)), 0);
}

/** Stores `value` in each lane of a vector at `address`. V8 would build a constant anew at each turn of a loop. */
function constant(address: usize, value: f32): void {
  v128.store(address, f32x4.splat(value));
}

/** Adding 1.5 × 2²³ rounds a float to an integer and leaves that in the low bits. */
export const ROUNDER = memory.data(16, 16);
const EXP = memory.data(7 * 16, 16);
constant(ROUNDER, 12582912);
constant(EXP, -60);
constant(EXP + 16, Mathf.LOG2E);
constant(EXP + 32, 0.009582853);
constant(EXP + 48, 0.05590643);
constant(EXP + 64, 0.24024099);
constant(EXP + 80, 0.6931242);
constant(EXP + 96, 1);

/** eˣ for x ≤ 0, within 3 parts in a million: 2ⁿ from the exponent bits, times a minimax polynomial for the rest. */
export function exp4(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, v128.load(EXP)), v128.load(EXP, 16));
  const rounder = v128.load(ROUNDER);
  const shifted = f32x4.add(power, rounder);
  const rest = f32x4.sub(power, f32x4.sub(shifted, rounder));
  let p = f32x4.add(f32x4.mul(rest, v128.load(EXP, 32)), v128.load(EXP, 48));
  p = f32x4.add(f32x4.mul(p, rest), v128.load(EXP, 64));
  p = f32x4.add(f32x4.mul(p, rest), v128.load(EXP, 80));
  p = f32x4.add(f32x4.mul(p, rest), v128.load(EXP, 96));
  return i32x4.add(p, i32x4.shl(shifted, 23));
}
