// Where a machine has no H.264 encoder of its own, Chromium uses OpenH264, which is tuned for video calls
// and cannot be told otherwise. Left alone it keeps almost none of the paper's grain. This is what it needs.
import { Tiles } from '../../basics/fields/Tiles';
import type { Rect } from '../../basics/math/affine';
import { createRandom } from '../../basics/math/random';
import { MACROBLOCK_PIXELS, ROUNDING } from './I420';

/** Its first keyframe, like VP9's at a set bitrate, is far coarser than later ones, so these few frames are thrown away. */
export const WARM_UP_FRAMES = 4;

/** Even later keyframes are too coarse for grain, which takes three frames to return. So they are rare. */
export const KEYFRAME_SECONDS = 10;

/** For how many frames a block is stirred after its last change. From then on it costs no work and no bits. */
const STIRRED_FRAMES = 12;

/**
 * It takes a block that barely changes for a caller's wall and stops coding it, so grain that a keyframe lost
 * never returns, and a slow push-in freezes into patches. A block whose brightness steps evenly is spared.
 *
 * So a block's luma is rounded down in one frame and up in the next, which is half a level either way. Blocks
 * differ at random, so the frame as a whole does not flicker.
 */
export class Stirrer {
  readonly roundings: Uint8Array;
  private readonly framesLeft: Uint8Array;
  private readonly phases: Uint8Array;
  private readonly columns: number;
  private frame = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    const random = createRandom(1);
    this.columns = Math.ceil(width / MACROBLOCK_PIXELS);
    const blocks = this.columns * Math.ceil(height / MACROBLOCK_PIXELS);
    this.phases = Uint8Array.from({ length: blocks }, () => Number(random() < 0.5));
    this.framesLeft = new Uint8Array(blocks);
    this.roundings = new Uint8Array(blocks);
  }

  /** Moves on a frame, given the blocks that changed as runs along their rows. Gives the blocks to convert again. */
  next(changed: readonly Rect[]): Rect[] {
    const { columns, framesLeft, phases, roundings } = this;
    const side = MACROBLOCK_PIXELS;
    for (const [left, top, right] of changed) {
      const row = (top / side) * columns;
      framesLeft.fill(STIRRED_FRAMES, row + left / side, row + Math.ceil(right / side));
    }
    const parity = this.frame++ % 2;
    const stirred = new Tiles(this.width, this.height, side).runs(framesLeft);
    for (let block = 0; block < framesLeft.length; block++) {
      if (!framesLeft[block]) continue;
      const isLast = --framesLeft[block] === 0;
      roundings[block] = isLast ? ROUNDING.nearest : phases[block] === parity ? ROUNDING.up : ROUNDING.down;
    }
    return stirred;
  }
}
