import type { Rect } from '../basics/math/affine';
import type { Sources } from '../basics/Sources';
import type { PassName } from '../piece/passes';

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
  /** A part of the sheet, of the frame's own shape, to show in place of what the camera sees. */
  readonly region?: Rect;
}
