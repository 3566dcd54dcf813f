import { clamp } from '../../math/scalar';
import { isCutOut } from '../../sources/coverageOf';
import { decodeShape, type Shape } from '../../sources/decodeShape';
import type { Sources } from '../../sources/Sources';
import { type Stencil, stencilSide } from './stencil';

const PROBE_PIXELS = 256;
/** On a picture's own ground, a colour with this much coverage is laid solid, and a paler one as a tint. */
const SOLID_COVERAGE = 110;

function ownColours(shape: Shape): Uint8Array {
  const { rgba, coverage } = shape;
  const hasGround = !isCutOut(shape);
  const colours = new Uint8ClampedArray(rgba.length);
  for (let at = 0; at < rgba.length; at += 4) {
    const inked = coverage[at / 4];
    if (!(hasGround ? inked : rgba[at + 3])) continue;
    const darkest = Math.min(rgba[at], rgba[at + 1], rgba[at + 2]);
    // A yellow is hardly dark, but far from white.
    const alpha = hasGround ? clamp(Math.min(8 * inked, 255 - darkest) / SOLID_COVERAGE) : rgba[at + 3] / 255;
    for (let channel = at; channel < at + 3; channel++) {
      colours[channel] = hasGround ? rgba[channel] - 255 * (1 - alpha) : rgba[channel] * alpha;
    }
    colours[at + 3] = 255 * alpha;
  }
  return new Uint8Array(colours.buffer);
}

export async function pictureStencil(sources: Sources, source: string): Promise<Stencil> {
  const probe = await decodeShape(sources, source, PROBE_PIXELS);
  const shape = await decodeShape(sources, source, stencilSide(probe.width, probe.height));
  const { width, height, coverage, enlargement } = shape;
  return { width, height, coverage, enlargement, colours: ownColours(shape) };
}
