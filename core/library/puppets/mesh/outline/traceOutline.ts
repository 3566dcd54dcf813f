import { contours } from 'd3-contour';
import type { Point } from '../../../../basics/math/affine';
import { clamp } from '../../../../basics/math/scalar';
import type { Analysis } from '../analyse';
import { closeGaps, flipPatches, gapMiddles, grown } from './masks';
import { nearestCells } from './nearestCells';
import { type Ring, simplifyRings } from './simplifyRings';

/** In cells. The outline runs along the middle of a band this wide, or of what a gap leaves of it. */
const BAND = 5.5;
/** A patch of ink with fewer pixels than this has no area to speak of. */
const SPECK_PIXELS = 3;
/** Haze that touches no ink is a pale wash if it covers so many cells, and otherwise dust. */
const WASH_CELLS = 64;
const PINHOLE_CELLS = 4;
const LEAST_SLACK = 0.25;
/** An outline with more corners than this many times the root of its cells is ragged, as dry brush is. */
const RAGGED = { corners: 2.4, least: 160 };
/** The gaps of ragged art are closed by each of these radii in turn, until the outline is simple enough. */
const CLOSINGS = [1, 2, 3, 5, 8];

/** Halfway between the shape and the far side of its band, where there is most room to simplify. */
function ringsAround(shape: Uint8Array, { width, height }: Analysis): Ring[] {
  const toShape = nearestCells(shape, width);
  const middles = gapMiddles(toShape, width, BAND);
  const banded = grown(shape, width, toShape.distance, (cell) => toShape.distance[cell] <= BAND && !middles[cell]);
  const toOutside = nearestCells(
    banded.map((marked) => 1 - marked),
    width,
  ).distance;
  // The bias keeps every crossing off the centres of cells, where two rings could touch.
  const outness = toShape.distance.map((distance, cell) => clamp(distance - toOutside[cell], -2, 2));
  for (const [cell, value] of outness.entries()) if (Math.abs(value) < 0.5) outness[cell] = value < 0 ? -0.5 : 0.5;
  const slackAt = ([x, y]: Point): number => {
    const cell = Math.floor(y) * width + Math.floor(x);
    return Math.max(LEAST_SLACK, Math.min(toShape.distance[cell], toOutside[cell]) - 0.75);
  };
  const { coordinates } = contours()
    .size([width, height])
    .contour(outness as unknown as number[], 0);
  return (coordinates.flat() as unknown as Point[][])
    .filter((closed) => closed.every(([x]) => x > 1))
    .map((closed) => closed.slice(1))
    .map((points) => ({ points, slack: points.map(slackAt) }));
}

/** The polygons round a part's ink, in cells: one for each island and one for each hole. */
export function traceOutline(analysis: Analysis): Point[][] {
  const { width, ink, haze } = analysis;
  const inked = Uint8Array.from(ink, (count) => Number(count > 0));
  const most = Math.max(RAGGED.least, RAGGED.corners * Math.sqrt(ink.length));
  for (const radius of [0, ...CLOSINGS]) {
    const closed = radius ? closeGaps(inked, width, radius) : inked.slice();
    flipPatches(closed, width, 1, (cells) => cells.reduce((sum, cell) => sum + ink[cell], 0) < SPECK_PIXELS);
    const washes = haze.slice();
    flipPatches(washes, width, 1, (cells) => cells.length < WASH_CELLS || cells.some((cell) => closed[cell]));
    washes.forEach((isWash, cell) => (closed[cell] |= isWash));
    flipPatches(closed, width, 0, (cells) => cells.length < PINHOLE_CELLS * (1 + radius) ** 2);
    if (!closed.includes(1)) break;
    const shape = grown(closed, width, nearestCells(closed, width).distance, (cell) => haze[cell] === 1);
    const outline = simplifyRings(ringsAround(shape, analysis), radius === CLOSINGS.at(-1) ? Infinity : most);
    if (outline) return outline;
  }
  return [];
}
