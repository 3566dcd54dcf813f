import { noise1 } from '../../basics/math/noise';
import { clamp } from '../../basics/math/scalar';
import type { Polyline } from '../../basics/paths/polylines';

/** One sweep of a broad brush across a form, in mark units. */
export interface Pass {
  readonly fromX: number;
  readonly toX: number;
  readonly y: number;
  /** Half the brush's width. */
  readonly radius: number;
  /** How far its end lies below its start, and its middle below both. */
  readonly slant: number;
  readonly sag: number;
  /** The progress as it lands and as it lifts. */
  readonly lands: number;
  readonly lifts: number;
  /** How soon it runs dry, and how strong its ink is, each about 1. */
  readonly thirst: number;
  readonly tone: number;
  /** Where it reads its noise. */
  readonly lane: number;
}

/** An area, and the passes that cover it. */
export interface Brushing {
  readonly passes: readonly Pass[];
  /** Closed. One inside another is a hole. */
  readonly outlines: readonly Polyline[];
  /** Whether the brush keeps to the outlines, or leaves edges of its own. */
  readonly isTraced: boolean;
}

/** The height of the brush's centre, `along` a pass from 0 to 1. */
export function centreAt({ y, slant, sag, radius, lane }: Pass, along: number): number {
  return y + slant * (along - 0.5) + sag * (4 * along * (1 - along) - 0.6) + 0.1 * radius * noise1(lane + 3.3 * along);
}

/** The share of a pass's time gone by the time it is `along`: the hand slows to turn at either end. */
export function timeAlong(along: number): number {
  return Math.acos(1 - 2 * clamp(along)) / Math.PI;
}
