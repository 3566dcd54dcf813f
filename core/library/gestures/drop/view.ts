import type { Interval } from './flow/traceRings';

/** The camera is a long lens that looks down a little, so that a ring opens into an ellipse. */
const PITCH = 0.28;
export const [COS_PITCH, SIN_PITCH] = [Math.cos(PITCH), Math.sin(PITCH)];

/** In mark units: how far from the point of impact the rings may go. */
const [DEPTH, HALF_WIDTH] = [1, 0.49];
/** In radii: how far a ring's ink lies from its centre. */
const [BELOW, BESIDE] = [1.05, 1.25];

/** The mark units to one length of the bake that let all its rings fit the mark. */
export function fittingScale(intervals: readonly Interval[]): number {
  const fits = intervals
    .flatMap(({ endPoses }) => endPoses)
    .flatMap(({ centre: { x, y, z }, radius }) => [
      DEPTH / Math.abs(y * COS_PITCH + z * SIN_PITCH + BELOW * radius),
      HALF_WIDTH / (Math.abs(x) + BESIDE * radius),
    ]);
  return Math.min(...fits);
}
