import type { Shot } from '@moyun/core';

const REST_SECONDS = 1;
/** Later than this, a transition or the ending may have begun. */
const LATEST_SHARE = 0.8;

/** The seconds into a shot that show it best. Most begin on bare paper, which says nothing of them. */
export function bestMoment({ beats, duration }: Shot): number {
  const painted = Math.max(0, ...beats.map((beat) => beat.start + beat.duration + REST_SECONDS));
  return Math.min(painted, duration * LATEST_SHARE);
}
