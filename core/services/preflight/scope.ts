import { frameTime } from '../../basics/time/rates';
import { type ExportFormat, FORMATS } from '../../piece/exportFormats';
import type { PassName } from '../../piece/passes';
import type { Piece } from '../../piece/schema';
import type { StemName } from '../../piece/soundSettings';

export interface PictureScope {
  readonly layout?: string;
  readonly pass?: PassName;
  /** The times of the first and the last frame. Without them, the whole piece. */
  readonly from?: number;
  readonly to?: number;
  /** As on a storyboard: the piece's titles and notes are printed too. */
  readonly hasCaptions?: boolean;
}

/** What one export takes of a piece. Any part of the sound takes all of it, since the whole mix sets its level. */
export interface Scope {
  readonly picture?: PictureScope;
  readonly sound?: { readonly stem?: StemName };
}

export const STORYBOARD: PictureScope = { hasCaptions: true };

/** A render task, or a planned file with or without a range. */
interface Output {
  readonly format: ExportFormat;
  readonly layout?: string;
  readonly pass?: PassName;
  readonly stem?: StemName;
  readonly firstFrame?: number;
  readonly frameCount?: number;
  readonly time?: number;
  readonly only?: 'picture' | 'sound';
  readonly isAssembled?: boolean;
}

export function scopeOf({ fps }: Pick<Piece, 'fps'>, output: Output): Scope {
  const { format, layout, pass, stem, firstFrame = 0, frameCount = Infinity, time, only, isAssembled } = output;
  const { hasPicture, hasSound } = FORMATS[format];
  const [from, to] = [firstFrame, firstFrame + frameCount - 1].map((frame) => time ?? frameTime(frame, fps));
  return {
    picture: hasPicture && only !== 'sound' && !isAssembled ? { layout, pass, from, to } : undefined,
    sound: hasSound && only !== 'picture' ? { stem } : undefined,
  };
}
