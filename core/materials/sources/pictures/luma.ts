/** Half of a byte: the alpha from which a pixel counts as there, and the luma from which it counts as light. */
export const HALF = 128;
/** A colour with this much in every channel counts as white. */
export const WHITE = 235;

export function lumaAt(rgba: ArrayLike<number>, at: number): number {
  return (54 * rgba[at] + 183 * rgba[at + 1] + 19 * rgba[at + 2]) >> 8;
}

/** The level under which some share of a histogram lies, counting from a level. */
export function percentile(counts: Uint32Array, share: number, from = 0): number {
  let left = share * counts.subarray(from).reduce((sum, count) => sum + count, 0);
  let level = from;
  while (level < counts.length - 1 && (left -= counts[level]) > 0) level++;
  return level;
}

export function histogramOf(levels: ArrayLike<number>): Uint32Array {
  const counts = new Uint32Array(256);
  for (let i = 0; i < levels.length; i++) counts[levels[i]]++;
  return counts;
}

/** The value under which some share of them lie, or 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)] ?? 0;
}
