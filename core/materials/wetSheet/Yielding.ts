import { smoothstep } from '../../basics/math/scalar';
import { type Box, fieldOver, indexIn } from './cells';
import { CALM_KEYS, type Cloud } from './Cloud';
import { DRY, type Water } from './Water';

/** The share that it gives up at a drowned edge, and how much of what is left of that goes at each step. */
const MOST_YIELDED = 0.85;
const PACE = 0.36;
/** In cells: no distance counts for more. */
const REACH = 70;
/** Its edges are looked for once in so many keys. */
const SURVEY_KEYS = 3 * CALM_KEYS;
const SOAKED = 0.5;
const UNSEEN = 0.004;

/** Lowers each distance to what its neighbours allow. The box has an empty margin, so rows may wrap. */
function spreadDistance(distances: Float32Array, width: number): void {
  for (let way = -1; way <= 1; way += 2) {
    const row = way * width;
    for (let rest = distances.length - width - 1, j = way > 0 ? width + 1 : rest - 1; rest > 0; rest--, j += way) {
      if (distances[j] === 0) continue;
      const straight = Math.min(distances[j - way], distances[j - row]) + 1;
      distances[j] = Math.min(
        distances[j],
        straight,
        Math.min(distances[j - row - 1], distances[j - row + 1]) + Math.SQRT2,
      );
    }
  }
}

/**
 * A thin tint gives way across an overlap: not at all where it leaves its own water, and nearly wholly at the edge that
 * lies drowned in another's. Two washes then fade into one another, where their sum would keep the shape of a lens.
 */
export class Yielding {
  private readonly toDrowned: Float32Array;
  private readonly toOwn: Float32Array;
  private readonly yielded: Float32Array;
  private isMoving = false;

  constructor(
    private readonly water: Water,
    private readonly box: Box,
    /** Above 0 on the cells that the mark has reached. */
    private readonly arrived: Float32Array,
  ) {
    [this.toDrowned, this.toOwn, this.yielded] = Array.from({ length: 3 }, () => fieldOver(box));
  }

  /** For each pigment: its cloud, what the mark has given that, and its density. What is yielded goes back to the mark's own water. */
  advance(key: number, loads: readonly (readonly [Cloud, Float32Array, Float32Array])[]): void {
    if (key % SURVEY_KEYS === 0) this.survey();
    if (!this.isMoving || key % CALM_KEYS) return;
    this.isMoving = false;
    const { toDrowned, toOwn, yielded, arrived, water } = this;
    const { left, top, width, height } = this.box;
    const [taken, room] = [loads.map(() => 0), loads.map(() => 0)];
    const roomAt = (j: number, i: number): number =>
      toOwn[j] < toDrowned[j] && water.held[i] > DRY ? 1 - (2 * toOwn[j]) / (toOwn[j] + toDrowned[j]) : 0;
    for (let y = top, j = 0; y < top + height; y++) {
      for (let x = left, i = indexIn(water.box, x, y); x < left + width; x++, j++, i++) {
        if (arrived[j] === 0) continue;
        for (let load = 0; load < loads.length; load++) room[load] += roomAt(j, i) * loads[load][2][j];
        if (toOwn[j] === 0 || water.held[i] < SOAKED) continue;
        const across = (toOwn[j] / (toOwn[j] + toDrowned[j])) * smoothstep(REACH, 0.6 * REACH, toDrowned[j]);
        const share =
          PACE *
          water.woken[i] *
          (MOST_YIELDED * smoothstep(-0.15, 1.15, across + 0.5 * across * (1 - across) * water.bed.veer[i]) -
            yielded[j]);
        if (share < UNSEEN || !across) continue;
        yielded[j] += share;
        this.isMoving = true;
        for (let load = 0; load < loads.length; load++)
          taken[load] -= loads[load][0].add(x, y, -share * loads[load][1][j]);
      }
    }
    for (const [load, [cloud, , densities]] of this.isMoving ? loads.entries() : []) {
      const share = Math.min(taken[load] / (room[load] + 1), PACE / 4);
      for (let y = top, j = 0; y < top + height; y++) {
        for (let x = left, i = indexIn(water.box, x, y); x < left + width; x++, j++, i++)
          if (arrived[j] > 0 && roomAt(j, i) > 0) cloud.add(x, y, share * roomAt(j, i) * densities[j]);
      }
    }
  }

  private survey(): void {
    const { toDrowned, toOwn, arrived, water } = this;
    const { left, top, width, height } = this.box;
    for (let y = top, j = 0; y < top + height; y++) {
      for (let i = indexIn(water.box, left, y), end = j + width; j < end; j++, i++) {
        const isOutside = !(arrived[j] || arrived[j - 1] || arrived[j + 1] || arrived[j - width] || arrived[j + width]);
        toDrowned[j] = isOutside && water.held[i] > SOAKED && water.stir[i] > 0 ? 0 : REACH;
        toOwn[j] = arrived[j] > 0 && !water.isShared[i] ? 0 : REACH;
      }
    }
    spreadDistance(toDrowned, width);
    spreadDistance(toOwn, width);
    this.isMoving = true;
  }
}
