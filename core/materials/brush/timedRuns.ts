import type { Rect } from '../../basics/math/affine';
import type { Bleed } from '../water/bleed';
import type { Deposit } from '../water/deposit';
import type { WetBake } from '../water/packWetBake';

/** When one piece of a stroke moves. It is still before the brush comes and once it has dried, and costs nothing then. */
export interface TimedRun {
  /** In cells. */
  readonly rect: Rect;
  /** The span of the clocks in it. */
  readonly from: number;
  readonly to: number;
  readonly isWet: boolean;
}

/** Filtering reads this far round a piece, at the mip levels up to `TIMED_LEVELS`. */
const FILTER_CELLS = 6;
export const TIMED_LEVELS = 2;
/** A little under the least reach that `brush.frag.glsl` lets bleed, in mark units. */
const LEAST_BLEED = 0.0008;

export function timeRuns({ inkRuns, width, height, cellsPerUnit }: WetBake, deposit: Deposit, bled: Bleed): TimedRun[] {
  return inkRuns.map((rect) => {
    let [from, to, laterFrom, laterTo, sourceFrom, sourceTo] = [1, 0, 1, 0, 1, 0];
    let [isWet, isCrossed] = [false, false];
    for (let y = Math.max(0, rect[1] - FILTER_CELLS); y < Math.min(height, rect[3] + FILTER_CELLS); y++) {
      for (let x = Math.max(0, rect[0] - FILTER_CELLS); x < Math.min(width, rect[2] + FILTER_CELLS); x++) {
        const cell = y * width + x;
        from = Math.min(from, deposit.clock[cell]);
        to = Math.max(to, deposit.clock[cell]);
        laterFrom = Math.min(laterFrom, deposit.laterClock[cell]);
        laterTo = Math.max(laterTo, deposit.laterClock[cell]);
        if (bled.budget[cell] > 0) {
          sourceFrom = Math.min(sourceFrom, bled.clock[cell]);
          sourceTo = Math.max(sourceTo, bled.clock[cell]);
        }
        isCrossed ||= deposit.laterContact[cell] > 0;
        isWet ||= deposit.wetness[cell] > 0 || bled.budget[cell] > LEAST_BLEED * cellsPerUnit;
      }
    }
    if (isCrossed) [from, to] = [Math.min(from, laterFrom), Math.max(to, laterTo)];
    if (isWet) [from, to] = [Math.min(from, sourceFrom), Math.max(to, sourceTo)];
    return { rect, from, to, isWet };
  });
}
