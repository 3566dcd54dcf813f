import type { Shot } from '@moyun/core';
import { restingMoment, showingsOf } from '@moyun/core/storyboard';

/** Later than this, a transition or the ending may have begun. */
const LATEST_SHARE = 0.8;

/** The seconds into a shot that show it best. Most begin on bare paper, which says nothing of them. */
export function bestMoment(shot: Shot): number {
  const painted = Math.max(0, ...showingsOf(shot).map(restingMoment));
  return Math.min(painted, shot.duration * LATEST_SHARE);
}
