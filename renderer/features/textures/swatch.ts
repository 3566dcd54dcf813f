import type { Size, TextureSettings } from '@moyun/core/craft';

export type SwatchView = 'colour' | 'relief' | 'height' | 'normal' | 'alpha';

/** The others show the relief, which is that of the finished texture. */
export const GROWING_VIEWS: readonly SwatchView[] = ['colour', 'alpha'];

/** A picture of a texture. Equal requests give equal pictures. */
export interface SwatchRequest {
  readonly texture: TextureSettings;
  /** The longer one. */
  readonly side: number;
  /** The size of a refitted export, whose shape it takes. It is square unless given. */
  readonly shape?: Size;
  readonly view: SwatchView;
  /** For the relief: where the light comes from, in degrees clockwise from the top. */
  readonly light?: number;
  /** How far it has grown, from 0 to 1. In full unless given. */
  readonly progress?: number;
}

export interface Swatch {
  /** Its width. */
  readonly side: number;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

export function imageOf({ pixels, side }: Swatch): ImageData {
  return new ImageData(pixels, side);
}
