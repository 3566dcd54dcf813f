import { clamp } from '../../basics/math/scalar';
import { fieldOver } from './cells';
import type { Water } from './Water';

/** The share that is exchanged along a link, on raw paper, and a link's length in cells. */
const FEATHERING = 0.13;
const RAW_WICKING = 1.4;
const HOP = 3;
/** How much lanes differ, and how closely a cell takes after the one that it is linked to. */
const VARIETY = 1.5;
const HEREDITY = 0.92;
/** A cell is linked afresh when its stirring has risen by this much. */
const RELINK = 0.3;
const UPHILL_PULL = 1.2;

/**
 * Feathering. Each stirred cell is linked to one a few cells nearer the meeting, and takes after it with a little chance
 * added. That draws quick and slow lanes, which branch outward whichever way the meeting lies.
 */
export class Lanes {
  /** Two a cell: across and down to the cell that it is linked to. */
  readonly hops: Int8Array;
  /** The share that the two exchange. 0 where there is no link. */
  readonly rates: Float32Array;
  private readonly linkedAt: Float32Array;
  private readonly streaks: Float32Array;

  constructor(private readonly water: Water) {
    [this.rates, this.linkedAt, this.streaks] = Array.from({ length: 3 }, () => fieldOver(water.box));
    this.hops = new Int8Array(2 * this.rates.length);
  }

  /** Where two marks overlap, lanes start. Those of a mark that creeps run from its middle, which lies `toward` an angle. */
  root(cell: number, toward?: number): void {
    this.unlink(cell);
    if (toward !== undefined) this.link(cell, toward);
    this.linkedAt[cell] = 1;
  }

  unlink(cell: number): void {
    this.rates[cell] = this.linkedAt[cell] = 0;
    this.streaks[cell] = this.water.bed.chance[cell];
  }

  grow(): void {
    const { stirred } = this.water;
    for (let k = 0; k < stirred.length; k++) if (this.isDue(stirred[k])) this.link(stirred[k], this.uphill(stirred[k]));
  }

  private isDue(cell: number): boolean {
    return this.water.stir[cell] > this.linkedAt[cell] + RELINK;
  }

  private link(cell: number, toward: number): void {
    const { water, streaks } = this;
    const { stir, supple, bed, box, paper } = water;
    const angle = toward + bed.veer[cell];
    const hop = HOP + clamp(0.6 * bed.chance[cell + 1], -1, 1);
    const across = hop * Math.cos(angle);
    const down = hop * Math.sin(angle);
    const up = cell + Math.round(across) + Math.round(down) * box.width;
    const between = cell + Math.round(across / 2) + Math.round(down / 2) * box.width;
    this.unlink(cell);
    this.linkedAt[cell] = stir[cell];
    water.meet(cell);
    if (!stir[up] || !stir[between]) return;
    if (this.isDue(up) && this.head(up, 0) > this.head(cell, 0)) this.link(up, this.uphill(up));
    this.hops[2 * cell] = Math.round(across);
    this.hops[2 * cell + 1] = Math.round(down);
    streaks[cell] = HEREDITY * streaks[up] + Math.sqrt(1 - HEREDITY ** 2) * bed.chance[cell];
    const rate = FEATHERING * (paper.wicking / RAW_WICKING) * bed.sizing[cell] * Math.exp(VARIETY * streaks[cell]);
    this.rates[cell] = Math.min(0.5, rate) * supple[cell] ** 2;
  }

  private uphill(cell: number): number {
    const { box, tilt } = this.water;
    const down = this.head(cell, HOP * box.width) - this.head(cell, -HOP * box.width);
    return Math.atan2(
      down - UPHILL_PULL * tilt[1],
      this.head(cell, HOP) - this.head(cell, -HOP) - UPHILL_PULL * tilt[0],
    );
  }

  private head(cell: number, offset: number): number {
    const { stir, flood } = this.water;
    const at = stir[cell + offset] ? cell + offset : cell;
    return stir[at] + flood[at];
  }
}
