import { clamp } from '../math/scalar';
import { ease, type Easing, firstReach } from './easing';
import { type Key, keyedValue } from './keys';

/** Progress from 0 to 1 over a span. Keys give their time as a share of that span, so trimming stretches them. */
export type Curve = Easing | { readonly keys: readonly Key<number>[] };

const SCAN_STEPS = 64;

export function progressAt(curve: Curve, share: number): number {
  const isKeyed = typeof curve === 'object' && 'keys' in curve;
  return clamp(isKeyed ? keyedValue(curve.keys, clamp(share)) : ease(curve, share));
}

/** The share of its span at which a curve first reaches `progress`; Infinity if it never does. */
export function shareWhenReached(curve: Curve, progress: number): number {
  if (progressAt(curve, 0) >= progress) return 0;
  // A curve may turn back, so find the first stretch that gets there before closing in.
  for (let step = 0; step < SCAN_STEPS; step++) {
    const within = (part: number): number => progressAt(curve, (step + part) / SCAN_STEPS);
    if (within(1) >= progress) return (step + firstReach(within, progress)) / SCAN_STEPS;
  }
  return Infinity;
}
