import { DELIVERY_LIMITS } from '../../piece/deliverySchema';

/** Reads `3, 7, 10-12`. Undefined for anything else, or for more seeds than a set may have. */
export function readSeeds(text: string): number[] | undefined {
  const seeds = new Set<number>();
  for (const item of text.split(/[\s,，、]+/).filter(Boolean)) {
    const [, from, to = from] = /^(-?\d+)(?:[-–](-?\d+))?$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (![first, last].every(Number.isSafeInteger) || first > last) return undefined;
    for (let seed = first; seed <= last; seed++) {
      if (seeds.add(seed).size > DELIVERY_LIMITS.seeds) return undefined;
    }
  }
  return [...seeds];
}
