export function sumLanes(x: v128): f32 {
  const pairs = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function maxLanes(x: v128): f32 {
  const pairs = f32x4.pmax(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2)), 0);
}

/** Adding 1.5 × 2²³ rounds a float to an integer and leaves that in the low bits. */
export const ROUNDER: f32 = 12582912;

/** eˣ for x ≤ 0: 2ⁿ from the exponent bits, times a Taylor polynomial of the remainder. */
export function exp4(x: v128): v128 {
  const clamped = f32x4.pmax(x, f32x4.splat(-60));
  const shifted = f32x4.add(f32x4.mul(clamped, f32x4.splat(Mathf.LOG2E)), f32x4.splat(ROUNDER));
  const r = f32x4.sub(clamped, f32x4.mul(f32x4.sub(shifted, f32x4.splat(ROUNDER)), f32x4.splat(Mathf.LN2)));
  let p = f32x4.add(f32x4.mul(r, f32x4.splat(1.0 / 120)), f32x4.splat(1.0 / 24));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(1.0 / 6));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(0.5));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(1));
  p = f32x4.add(f32x4.mul(p, r), f32x4.splat(1));
  return i32x4.add(p, i32x4.shl(shifted, 23));
}
