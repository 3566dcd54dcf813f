import { boxBlur } from '../../basics/fields/blur';
import { clamp, mix } from '../../basics/math/scalar';
import { type PaperTile, SHADE_RANGE } from '../../materials/paper/bakePaper';
import { PULP_SIDE, pulpOf } from '../../materials/paper/pulp';
import type { PaperName } from '../../piece/papers';
import { textureTile } from './output/textureTile';
import { paperCut } from './paperCut';
import type { TextureSettings } from './settings';

/** Texels over which a height is taken against its surroundings: a brush follows any slower swell. */
const SURROUNDINGS = 14;
/** How much of the tooth is the relief; the rest is the grain of the surface. */
const RELIEF_SHARE = 0.72;
const CLOUD_RADIUS = 48;

/** How far each texel stands above its surroundings, with a deviation of 1. */
function reliefOf(heights: Float32Array, side: number): Float32Array {
  const relief = boxBlur(heights, side, SURROUNDINGS);
  let squares = 0;
  for (let i = 0; i < relief.length; i++) squares += (relief[i] = heights[i] - relief[i]) ** 2;
  const scale = 1 / (Math.sqrt(squares / relief.length) + 1e-6);
  for (let i = 0; i < relief.length; i++) relief[i] *= scale;
  return relief;
}

function evenOut(colour: Uint8ClampedArray, side: number): void {
  const values = new Float32Array(side * side);
  for (let channel = 0; channel < 3; channel++) {
    let sum = 0;
    for (let i = 0; i < values.length; i++) sum += values[i] = colour[4 * i + channel];
    const clouds = boxBlur(values, side, CLOUD_RADIUS);
    for (let i = 0; i < values.length; i++) colour[4 * i + channel] = values[i] - clouds[i] + sum / values.length;
  }
}

/** A texture as paper. A dry brush catches its ridges; its grooves take the place of flocs, and draw water along. */
export function bakeAsPaper(paper: PaperName, texture: TextureSettings): PaperTile {
  const { side, isEvened } = paperCut(texture);
  const { colour, heights, tiles } = textureTile(texture, { width: side, height: side });
  if (isEvened) evenOut(colour, side);
  const relief = reliefOf(heights, side);
  const grain = pulpOf(paper).tooth;
  const pixels = new Uint8ClampedArray(4 * side * side);
  for (let y = 0, i = 0; y < side; y++) {
    const grainRow = (y % PULP_SIDE) * PULP_SIDE;
    for (let x = 0; x < side; x++, i++) {
      const height = relief[i] / Math.sqrt(1.2 + relief[i] * relief[i]);
      const rough = grain[grainRow + (x % PULP_SIDE)];
      const shade = clamp(-0.5 * relief[i], -0.5, 2.5);
      pixels[4 * i] = colour[4 * i + 3] = (255 * (shade + 1)) / SHADE_RANGE;
      pixels[4 * i + 1] = 255 * mix(rough, 0.5 + 0.62 * height, RELIEF_SHARE);
      pixels[4 * i + 2] = 255 * (0.26 + 0.26 * height + 0.14 * (rough - 0.5));
      pixels[4 * i + 3] = 255 * (0.5 - 0.3 * height);
    }
  }
  return { side, pixels: new Uint8Array(pixels.buffer), colours: new Uint8Array(colour.buffer), isMirrored: !tiles };
}
