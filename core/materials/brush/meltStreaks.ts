import { boxBlur } from '../../basics/fields/blur';
import { noise2 } from '../../basics/math/noise';
import { length, mix, smoothstep } from '../../basics/math/scalar';
import type { Tracks } from './Tracks';

/** The brush's footprint at each step, in cells. */
export interface Footprint {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly progress: number;
  readonly startsStroke: boolean;
}

/** Thirstier and tighter patches of paper, in brush pixels. */
const THIRST_PIXELS = { broad: 60, fine: 19 };
/** Even dry ink runs a little where the paper is damp. */
const TRACE_OF_WATER = 0.05;

/** A wet brush advances as one bead, so a cell is dated by the footprint: single hairs would draw a sea urchin. */
function beadProgress(footprints: readonly Footprint[], step: number, x: number, y: number, roughness: number): number {
  let first = step;
  for (; !footprints[first].startsStroke; first--) {
    const earlier = footprints[first - 1];
    if (length(x - earlier.x, y - earlier.y) >= roughness * earlier.radius) break;
  }
  return footprints[first].progress;
}

/** Lets wet streaks run together, and finds how much water each cell has to bleed with. `reach` is in cells. */
export function meltStreaks(
  tracks: Tracks,
  footprints: readonly Footprint[],
  { meltCells, reach, lane }: Record<'meltCells' | 'reach' | 'lane', number>,
): void {
  const { patch, deposit } = tracks;
  const { width, flocs, tooth } = patch;
  const { contact, clock, tone } = deposit;
  const [nearContact, nearPigment, nearWater] = [contact, tracks.pigment, tracks.water].map((field) =>
    boxBlur(field, width, meltCells),
  );
  for (let cell = 0; cell < contact.length; cell++) {
    if (nearContact[cell] < 1e-4) continue;
    const nearTone = nearPigment[cell] / nearContact[cell];

    const wet = nearWater[cell] / (nearContact[cell] + 0.05);
    const melted = 0.85 * smoothstep(0.08, 0.45, wet);
    if (!tracks.firstStep[cell]) {
      // A gap between wet lanes closes, on the clock of the lane beside it.
      const beside = [1, -1, width, -width].find((offset) => tracks.firstStep[cell + offset]);
      tone[cell] = nearTone;
      if (!beside || melted * nearContact[cell] < 0.6) continue;
      tracks.firstStep[cell] = tracks.firstStep[cell + beside];
      clock[cell] = clock[cell + beside];
    }
    tone[cell] = mix((tracks.pigment[cell] + 0.02 * nearTone) / (contact[cell] + 0.02), nearTone, 0.7 * melted);
    contact[cell] = mix(contact[cell], nearContact[cell], melted);
    deposit.wetness[cell] = smoothstep(0.05, 0.4, wet) * smoothstep(0.1, 0.7, contact[cell]);
    if (contact[cell] < 0.35) continue;

    const [x, y] = [cell % width, Math.floor(cell / width)];
    const isWet = smoothstep(0.05, 0.16, wet);
    deposit.water[cell] = TRACE_OF_WATER;
    if (!isWet) continue;
    const roughness = 1.03 + 0.07 * flocs[cell] + 0.05 * tooth[cell];
    clock[cell] = mix(clock[cell], beadProgress(footprints, tracks.firstStep[cell] - 1, x, y, roughness), isWet);
    const [broad, fine] = [THIRST_PIXELS.broad * tracks.cellsPerPixel, THIRST_PIXELS.fine * tracks.cellsPerPixel];
    const thirst = 1 + 0.62 * noise2(x / broad + lane, y / broad) + 0.25 * noise2(x / fine, y / fine + lane);
    deposit.water[cell] +=
      reach * Math.min(wet, 1.3) * Math.sqrt(Math.min(1, 1.4 * wet)) * thirst * Math.min(1, 4 * isWet);
  }
}
