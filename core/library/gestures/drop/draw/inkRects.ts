import type { Rect } from '../../../../basics/math/affine';
import { BAND_HEIGHT, type InkKey } from '../KeyRecorder';
import { SURFACE_Y } from './surface';

/** How far past its mesh the veil shows, in mark units. */
const VEIL_MARGIN = 0.04;

/** A stack of boxes that holds a key's ink, when that is scaled by `opened` about the point of impact. */
export function inkRects({ bands }: InkKey, opened: number): Rect[] {
  const rects: Rect[] = [];
  const depthOf = (band: number): number => SURFACE_Y + band * BAND_HEIGHT * opened;
  for (let band = 0; 2 * band <= bands.length; band++) {
    // Triangles and their veil reach into the bands on either side.
    const near = [...bands.subarray(Math.max(0, 2 * band - 2), 2 * band + 4)].filter(Number.isFinite);
    if (!near.length) continue;
    const [left, right] = [opened * Math.min(...near) - VEIL_MARGIN, opened * Math.max(...near) + VEIL_MARGIN];
    rects.push([left, depthOf(band), right, depthOf(band + 1)]);
  }
  const last = rects.pop();
  return last ? [...rects, [last[0], last[1], last[2], last[3] + VEIL_MARGIN * (1 - opened)]] : [];
}
