import { clamp } from '../../basics/math/scalar';
import type { Key } from '../../basics/time/keys';
import type { BeatFacts } from '../../scene/behaviour';
import { panAt, WIDE_STEREO } from './panAt';

/** What a brush does in one step of its beat. */
export interface BrushStep {
  /** How far it moves, in extents of the mark. */
  readonly covered: number;
  readonly dryness: number;
  /** How far right of the mark's centre it is, in sheet units. */
  readonly sideways: number;
}

/** Extents a second at which a brush sounds its fastest. */
const FULL_SPEED = 3;

/** The keys that make the brush voice follow a brush, over `count` even steps of a beat. */
export function brushKeys(
  { params, duration, aspect }: Pick<BeatFacts, 'duration' | 'aspect'> & { readonly params: { readonly x: number } },
  count: number,
  stepAt: (step: number) => BrushStep,
): Record<'speed' | 'dryness' | 'pan', Key<number>[]> {
  const steps = Array.from({ length: count + 1 }, (_, step) => stepAt(step));
  const keysOf = (valueOf: (step: BrushStep) => number): Key<number>[] =>
    steps.map((step, index) => ({ time: (duration * index) / count, value: valueOf(step) }));
  return {
    speed: keysOf(({ covered }) => clamp((covered * count) / duration / FULL_SPEED)),
    dryness: keysOf(({ dryness }) => dryness),
    pan: keysOf(({ sideways }) => panAt(params.x + sideways / Math.max(1, aspect), WIDE_STEREO)),
  };
}
