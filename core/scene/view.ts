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
  /** A part of the sheet to show in place of what the camera sees. It has no transition and no vignette. */
  readonly region?: Rect;
  /** The frame that the piece is evaluated for, if the region and its picture have another shape. */
  readonly frame?: Pick<Framing, 'width' | 'height'>;
}
