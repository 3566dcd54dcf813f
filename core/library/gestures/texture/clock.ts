import type { Random } from '../../../basics/math/random';
import { clamp, length, mix, TAU } from '../../../basics/math/scalar';
import type { Pattern } from './cutPattern';
import { averaged, fieldOf } from './fields';

/** In mark units. */
const BLEED_REACH = 0.012;
/** A few late lines, such as splits in wood, share the end of the beat, and so do not hurry the rest. */
const LATE = { ofInk: 0.04, ofTime: 0.1 };
const SAMPLED_EVERY = 23;

/**
 * The progress at which ink comes to each pixel: by the craft's own order, and by `spreads`, outward from one point.
 * Bare paper takes the time of the lines near it, whose bleed it gets.
 */
export function clockOf(
  { side, ink, arrival, lastRing }: Pattern,
  depth: Float32Array,
  spreads: number,
  random: Random,
): Float32Array {
  const angle = random(0, TAU);
  const [fromX, fromY] = [0.16 * Math.cos(angle), 0.16 * Math.sin(angle)];
  const grown = averaged(arrival, ink, side, 0, BLEED_REACH);
  const times = fieldOf(side, (x, y, i) => mix(grown[i], length(x - fromX, y - fromY) / 0.6, spreads));
  const samples: number[] = [];
  for (let i = 0; i < times.length; i += SAMPLED_EVERY) if (depth[i] > 0 && ink[i] > 0.3) samples.push(times[i]);
  const sorted = Float32Array.from(samples).sort();
  const [first, nearlyAll, last] = [0, 1 - LATE.ofInk, 1].map(
    (share) => sorted[Math.floor(share * (sorted.length - 1))] ?? 0,
  );
  const most = Math.min(nearlyAll, lastRing ?? Infinity);
  return fieldOf(side, (_x, _y, i) => {
    const early = clamp((times[i] - first) / (most - first + 1e-6));
    return (1 - LATE.ofTime) * early + LATE.ofTime * clamp((times[i] - most) / (last - most + 1e-6));
  });
}
