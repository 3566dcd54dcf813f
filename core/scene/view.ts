import type { Sources } from '../sources/Sources';

/**
 * `alpha` is the ink alone, with straight alpha: laid over `paper` in sRGB, it gives `picture`. `matte` is that alpha
 * as grey.
 */
export const PASSES = { picture: 'Picture', alpha: 'Alpha', matte: 'Matte', paper: 'Clean paper' } as const;
export type PassName = keyof typeof PASSES;

/** What a piece is evaluated for, at any time. */
export interface Framing {
  readonly width: number;
  readonly height: number;
  /** The layout whose overrides apply. */
  readonly layout?: string;
  /** The piece's files. Without them, a mark that is made from one has a stand-in's box and path. */
  readonly sources?: Sources;
}

/** One frame of a piece. */
export interface View extends Framing {
  /** Seconds from the start of the piece. */
  readonly time: number;
  /** The picture, unless given. */
  readonly pass?: PassName;
}
