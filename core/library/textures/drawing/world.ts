import { clamp } from '../../../basics/math/scalar';
import type { Raster, Size } from './Drawing';

/** The shorter side of a picture, in world units. */
export const WORLD_SIDE = 800;

/** A longer strip shows its texture larger, so that it costs no more than this many squares. */
const MAX_SQUARES = 4;
const NARROWEST = 200;

/** The part of the world that a picture shows. It depends on the aspect alone, so every size shows the same. */
export function worldOf({ width, height }: Size): Size {
  const aspect = Math.max(width / height, height / width);
  const short = clamp(WORLD_SIDE * Math.sqrt(MAX_SQUARES / aspect), NARROWEST, WORLD_SIDE);
  const long = Math.min(short * aspect, (MAX_SQUARES * WORLD_SIDE ** 2) / NARROWEST);
  return width >= height ? { width: long, height: short } : { width: short, height: long };
}

export function rasterOf(world: Size, { width, height }: Size): Raster {
  return { width, height, scale: Math.max(width / world.width, height / world.height) };
}

/** How many squares of the shorter side a world holds, which scales the counts of scattered things. */
export function squaresIn({ width, height }: Size): number {
  return (width * height) / WORLD_SIDE ** 2;
}

export function modulo(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

/** The shortest way between two places on a loop. */
export function nearestOffset(offset: number, period: number): number {
  return offset - period * Math.round(offset / period);
}
