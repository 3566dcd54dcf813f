import type { Framing } from '../../gestures/beatFacts';

/**
 * `alpha` is the ink alone, with straight alpha: laid over `paper` in sRGB, it gives `picture`. `matte` is that alpha
 * as grey.
 */
export const PASSES = { picture: 'Picture', alpha: 'Alpha', matte: 'Matte', paper: 'Clean paper' } as const;
export type PassName = keyof typeof PASSES;

/** One frame of a piece: its size in pixels, the layout whose overrides apply, and the time. */
export interface View extends Framing {
  /** Seconds from the start of the piece. */
  readonly time: number;
  /** The picture, unless given. */
  readonly pass?: PassName;
}
