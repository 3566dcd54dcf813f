import type { Rect } from '../../basics/math/affine';
import { frameTime } from '../../basics/time/rates';
import type { QualityName } from '../../piece/exportFormats';

export interface Frame {
  /** Rows with straight alpha, top first. They are good until the next frame is asked for. */
  readonly rgba: Uint8Array;
  /** Boxes of whole pixels that hold all that differs from the frame before. */
  readonly changed: readonly Rect[];
}

export interface VideoShape {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  readonly quality: QualityName;
}

/** Which frame a packet shows. Its place does not say, since a hardware encoder may put a frame before those it follows. */
export function frameOf({ timestamp }: { readonly timestamp: number }, fps: number): number {
  return Math.round(timestamp / frameTime(1, fps));
}

/** One word a pixel: red in the lowest byte, alpha in the highest. */
export function wordsOf(rgba: Uint8Array): Int32Array {
  return new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
}
