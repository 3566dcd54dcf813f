import type { Point } from './affine';

/** A seeded stream: each call gives a number from `low` (0) up to `high` (1). */
export type Random = (low?: number, high?: number) => number;

/** Mulberry32. Stored pieces depend on its exact output. */
export function createRandom(seed: number): Random {
  // A typed array keeps the state an unboxed integer.
  const state = Int32Array.of(seed);
  return (low = 0, high = 1) => {
    state[0] += 0x6d2b79f5;
    let bits = Math.imul(state[0] ^ (state[0] >>> 15), state[0] | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  };
}

/** Folds names and numbers into one 32-bit seed (FNV-1a, then an avalanche). */
export function hashSeed(...parts: (string | number)[]): number {
  const text = parts.join('\u0000');
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

/** A seeded corner of a texture that repeats. */
export function scatterOf(seed: number): Point {
  const random = createRandom(seed);
  return [random(), random()];
}
