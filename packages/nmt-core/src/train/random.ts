import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Uniform in [0, 1). */
export type Random = () => number;

/** A generator that depends on all of `keys`, so an epoch or an update can have its own. */
export function seededRandom(...keys: number[]): Random {
  const generator = mersenne(keys.reduce((seed, key) => (Math.imul(seed, 1000003) + key) | 0, 17));
  return () => uniformFloat32(generator);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
