/** A gesture is not squeezed into less than this share of its time. */
const LEAST_SHARE = 0.5;

/**
 * When a new beat starts in its shot, and for how long. One that would be cut off starts earlier, unless it was dropped
 * at that time. One that is longer than the whole shot is quickened to end with it.
 */
export function fitInShot(
  shotSeconds: number,
  wanted: number,
  duration: number,
  isDropped: boolean,
): { start: number; duration: number } {
  const fitted =
    duration > shotSeconds ? Math.min(shotSeconds, Math.max(shotSeconds - wanted, LEAST_SHARE * duration)) : duration;
  return { start: isDropped ? wanted : Math.min(wanted, shotSeconds - fitted), duration: fitted };
}
