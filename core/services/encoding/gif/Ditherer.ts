import { type Rgb, rgbOf } from './choosePalette';

/** The R2 sequence, whose thresholds spread evenly and form no grid. */
const R2 = [0.7548776662466927, 0.5698402909980532];
/** How much the speckle of mixing two colours counts against the error that the mix removes. */
const SPECKLE_COST = 0.08;
const SHARE_STEPS = 255;
const KNOWN = 1 << 24;

/**
 * Shows each colour as a mix of two from a palette. Which of them a pixel gets depends on its place alone, so still
 * paper stays still; diffusing errors would set all of it crawling whenever one stroke moved.
 */
export class Ditherer {
  /** By colour: the two indices and the second's share, a byte each. Only the pages that are touched take memory. */
  private readonly mixes = new Int32Array(2 ** 24);

  constructor(private readonly palette: readonly Rgb[]) {}

  indexAt(x: number, y: number, pixel: number): number {
    const colour = pixel & 0xffffff;
    const mix = (this.mixes[colour] ||= this.mixFor(rgbOf(colour)));
    const turns = x * R2[0] + y * R2[1];
    const isSecond = (turns - Math.floor(turns)) * SHARE_STEPS < ((mix >> 16) & 255);
    return (isSecond ? mix >> 8 : mix) & 255;
  }

  private mixFor([red, green, blue]: Rgb): number {
    const distances = this.palette.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2);
    const nearest = distances.indexOf(Math.min(...distances));
    const [r0, g0, b0] = this.palette[nearest];
    let best = { index: nearest, share: 0, cost: distances[nearest] };
    for (const [index, [r, g, b]] of this.palette.entries()) {
      const span = (r - r0) ** 2 + (g - g0) ** 2 + (b - b0) ** 2;
      const share = ((red - r0) * (r - r0) + (green - g0) * (g - g0) + (blue - b0) * (b - b0)) / span;
      const cost = distances[nearest] - span * share * (share - SPECKLE_COST * (1 - share));
      if (share > 0 && cost < best.cost) best = { index, share, cost };
    }
    return KNOWN | (Math.round(best.share * SHARE_STEPS) << 16) | (best.index << 8) | nearest;
  }
}
