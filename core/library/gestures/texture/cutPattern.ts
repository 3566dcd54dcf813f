import { boxBlur } from '../../../basics/fields/blur';
import { noise1 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { smoothstep } from '../../../basics/math/scalar';
import type { Drawing, InkMap } from '../../textures/drawing/Drawing';
import { textureInk } from '../../textures/drawTexture';
import { WARP_STRUNG_BY } from '../../textures/weave/dressLoom';
import { fieldOf } from './fields';
import { REACH } from './outline';

/** A square of a texture in ink, which fills the mark's box. */
export interface Pattern extends Pick<InkMap, 'ink' | 'arrival'> {
  readonly side: number;
  /** For a log: the arrival of its last ring. */
  readonly lastRing?: number;
}

const PROBE_SIDE = 100;
/** A log spans about this much of the end grain that it is cut from. */
const LOG_SHARE = 0.62;

export function wholePattern(drawing: Drawing, side: number): Pattern {
  return { ...textureInk(drawing, { width: side, height: side }), side };
}

/** The widest ring that end grain holds whole, and its box in shares of the side. */
function findLog(drawing: Drawing): { lastRing: number; centre: number[]; extent: number } {
  const { arrival } = wholePattern(drawing, PROBE_SIDE);
  const cells = Array.from(boxBlur(arrival, PROBE_SIDE, 1), (age, i) => ({
    age,
    at: [i % PROBE_SIDE, Math.floor(i / PROBE_SIDE)],
  }));
  const isNearEdge = (place: number): boolean => place === 3 || place === PROBE_SIDE - 4;
  const lastRing = Math.min(...cells.filter(({ at }) => at.some(isNearEdge)).map(({ age }) => age));
  const within = cells.filter(({ age }) => age <= lastRing);
  const spans = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => most(...within.map(({ at }) => (at[axis] + 0.5) / PROBE_SIDE))),
  );
  return {
    lastRing,
    centre: spans.map(([from, to]) => (from + to) / 2),
    extent: Math.max(0.2, ...spans.map(([from, to]) => to - from + 0.02)) / (2 * REACH),
  };
}

/** End grain, cropped to the rings that close round its pith. */
export function logPattern(drawing: Drawing, wantedSide: number): Pattern {
  const { lastRing, centre, extent } = findLog(drawing);
  const whole = wholePattern(drawing, Math.round(wantedSide / Math.max(extent, LOG_SHARE)));
  const side = Math.round(extent * whole.side);
  const [left, top] = centre.map((share) => Math.round(share * whole.side - side / 2));
  const crop = (field: Float32Array, beyond: number): Float32Array => {
    const cropped = new Float32Array(side * side).fill(beyond);
    const [from, to] = [Math.max(0, left), Math.min(whole.side, left + side)];
    for (let y = Math.max(0, top); y < Math.min(whole.side, top + side); y++) {
      cropped.set(field.subarray(y * whole.side + from, y * whole.side + to), (y - top) * side + from - left);
    }
    return cropped;
  };
  return { side, ink: crop(whole.ink, 0), arrival: crop(whole.arrival, 1), lastRing };
}

/** Cloth off the loom: its warp runs on past the weft at both ends, as a fringe of uneven threads. */
export function frayed(cloth: Pattern, random: Random): Pattern {
  const lane = random(100, 999);
  const { side, ink, arrival } = cloth;
  const keptAt = (x: number, y: number, isWarp: boolean): number => {
    const at = lane + 40 * Math.sign(y);
    const end = isWarp ? REACH - 0.03 + 0.015 * noise1(at + 4 * x) + 0.03 * noise1(at + 34 * x) : 0.35;
    const selvedge = 0.36 + 0.012 * noise1(lane + 20 * Math.sign(x) + 5 * y);
    return (
      smoothstep(end, end - (isWarp ? 0.05 : 0.008), Math.abs(y)) * smoothstep(selvedge, selvedge - 0.006, Math.abs(x))
    );
  };
  return { ...cloth, ink: fieldOf(side, (x, y, i) => ink[i] && ink[i] * keptAt(x, y, arrival[i] <= WARP_STRUNG_BY)) };
}
