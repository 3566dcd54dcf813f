// Where a machine has no H.264 encoder of its own, Chromium uses OpenH264, which is tuned for video calls
// and cannot be told otherwise. Left alone it keeps almost none of the paper's grain. This is what it needs.
import { createRandom } from '../math/random';
import { MACROBLOCK_PIXELS } from './toI420';

/** Its first keyframe is far coarser than any later one, so that and these few frames are thrown away. */
export const WARM_UP_FRAMES = 4;

/** Even later keyframes are too coarse for grain, which takes three frames to return. So they are rare. */
export const KEYFRAME_SECONDS = 10;

/**
 * It takes a block that barely changes for a caller's wall and stops coding it, so grain that a keyframe lost
 * never returns, and a slow push-in freezes into patches. A block whose brightness steps evenly is spared.
 *
 * Gives the luma rounding of each block for even and for odd frames: down in one and up in the other, which
 * is half a level either way. Blocks differ at random, so the frame as a whole does not flicker.
 */
export function alternateRounding(width: number, height: number): [Uint8Array, Uint8Array] {
  const random = createRandom(1);
  const blocks = Math.ceil(width / MACROBLOCK_PIXELS) * Math.ceil(height / MACROBLOCK_PIXELS);
  const roundsUp = Uint8Array.from({ length: blocks }, () => Number(random() < 0.5));
  return [roundsUp, roundsUp.map((up) => 1 - up)];
}
