import { clamp, mix } from '../../../basics/math/scalar';
import { progressAt, shareWhenReached } from '../../../basics/time/curve';
import type { BeatFacts } from '../../../scene/behaviour';

type Timed = Pick<BeatFacts, 'duration' | 'curve'>;

const FALL_SECONDS = 0.5;
/** A very short beat hurries its fall, to leave time for the ink. */
const MOST_FALL_SHARE = 0.3;
/** A curve that waits at its start holds the drop back until it passes this. */
const IMPACT_PROGRESS = 0.02;
/** The ink eases to rest over this last share of its progress. */
const BRAKING = 0.35;

export const RIPPLE_SECONDS = 3.2;

export function fallSeconds({ duration }: Timed): number {
  return Math.min(FALL_SECONDS, MOST_FALL_SHARE * duration);
}

/** Seconds from the beat's start until the drop meets the water; Infinity if its curve never lets it go. */
export function impactSeconds(beat: Timed): number {
  return Math.max(fallSeconds(beat), beat.duration * shareWhenReached(beat.curve, IMPACT_PROGRESS));
}

/** How far the ink has sunk at some progress, from 0 to 1. */
export function sunkAtProgress(progress: number): number {
  const wet = clamp((progress - IMPACT_PROGRESS) / (1 - IMPACT_PROGRESS));
  const braked = Math.max(0, wet - 1 + BRAKING);
  return clamp((wet - (braked * braked) / (2 * BRAKING)) / (1 - BRAKING / 2));
}

/** The same at some time. Gravity sets the fall, so the curve is fitted to what is left of the beat after impact. */
export function sunkAtTime(beat: Timed, time: number): number {
  const impact = impactSeconds(beat);
  if (time <= impact) return 0;
  const since = time >= beat.duration ? 1 : (time - impact) / (beat.duration - impact);
  return sunkAtProgress(progressAt(beat.curve, mix(shareWhenReached(beat.curve, IMPACT_PROGRESS), 1, since)));
}
