import type { Size } from '../drawing/Drawing';

/** The size of an exported picture. */
export interface TextureSize extends Size {
  /** Lays the texture out anew for this shape, so that it tiles both ways. It then differs from the square. */
  readonly refit?: boolean;
}

/** Where a picture lies, in pixels, in the `whole` one that it is cut from. */
export interface Cutting extends Size {
  readonly whole: Size;
  readonly left: number;
  readonly top: number;
}

/** Each shape of texture has its own cracks and knots, so a picture is the middle of the square that the studio shows. */
export function cuttingOf({ width, height, refit }: TextureSize): Cutting {
  const side = Math.max(width, height);
  const whole = refit ? { width, height } : { width: side, height: side };
  return { width, height, whole, left: (whole.width - width) >> 1, top: (whole.height - height) >> 1 };
}
