import type { Keyed } from '@moyun/core';

/** Each moment at which any parameter has a key, in the holder's own seconds. */
export function keyTimes({ keys = {} }: Keyed): number[] {
  // A gesture that this release cannot draw may hold anything.
  const lists = Object.values(keys).filter((list) => Array.isArray(list));
  return [...new Set(lists.flatMap((list) => list.map((key) => key?.time)))]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
}
