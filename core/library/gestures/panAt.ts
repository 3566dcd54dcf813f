import { clamp } from '../../basics/math/scalar';

/** The stereo width of a sound that should be heard to stand where its mark is. */
export const WIDE_STEREO = 1.2;

/** The pan of a sound made `x` of the way across the frame. `width` is the pan from one edge to the other. */
export function panAt(x: number, width = 1): number {
  return clamp(width * (x - 0.5), -1, 1);
}
