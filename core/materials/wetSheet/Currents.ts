import { clamp, mix, smoothstep } from '../../basics/math/scalar';
import { fieldOver, KEY_SECONDS } from './cells';
import type { Lanes } from './Lanes';
import type { Water } from './Water';

/** The water that pigment is dissolved in when the paper is full. */
const PORES = 0.6;
/** Shares, each key: where marks overlap, in the lanes beside that, and under a backrun. */
const DIFFUSION = { overlap: 0.11, lanes: 0.03, damp: 0.11, most: 0.35 };
const DRIFT = 0.17;
/** In a cockled sheet, and under standing water. */
const EDDIES = { still: 0.08, flooded: 0.3, most: 0.6 };
/** Flow eases in where a brush has just been, or each key would leave a ring. */
const WAKING = 0.3;
/** The share that settles each second, and along the outline that the marks now share. */
const STAINING = 0.28;
const RIM_STAINING = 0.3;

/** What one key's water does to any loose pigment. It is worked out once, and then serves every mark's. */
export class Currents {
  /** From 0 to 1: how freely pigment creeps. */
  readonly fluid: Float32Array;
  /** The share of a thin tint that is exchanged over a long stride. */
  readonly drifting: Float32Array;
  /** Four a cell: the shares that a flood takes right, left, down and up. */
  readonly carried: Float32Array;
  /** Four a cell: how far it and its neighbour come toward each other, for that on its right and then that below. */
  readonly pulls: Float32Array;
  /** The share that settles. It is 1 where the paper is dry. */
  readonly staining: Float32Array;
  /** And what settles besides at the water's edge, until the rim is dark enough. */
  readonly rimming: Float32Array;

  constructor(
    readonly water: Water,
    readonly lanes: Lanes,
  ) {
    [this.fluid, this.drifting, this.rimming] = Array.from({ length: 3 }, () => fieldOver(water.box));
    this.staining = fieldOver(water.box).fill(1);
    [this.carried, this.pulls] = [fieldOver(water.box, 4), fieldOver(water.box, 4)];
  }

  update(): void {
    const { held, flood, stir, woken, stirred, flooded, paper } = this.water;
    const [{ fluid, drifting }, thirst] = [this, Math.sqrt(paper.thirst)];
    for (let k = 0; k < stirred.length; k++) {
      const i = stirred[k];
      fluid[i] = woken[i] * smoothstep(0.3, 0.9, stir[i]) * (flood[i] > 0 ? 1 : smoothstep(0.3, 1.05, held[i]));
      woken[i] += WAKING * (1 - woken[i]);
    }
    for (let k = 0; k < stirred.length; k++) {
      const i = stirred[k];
      if (fluid[i] > 0) this.planCreep(i, thirst);
      else drifting[i] = 0;
      this.planStaining(i, thirst);
    }
    for (let k = 0; k < flooded.length; k++) this.planCarrying(flooded[k]);
  }

  /** Forgets the key that has been served. */
  clear(): void {
    const { carried, staining } = this;
    const { stirred, flooded } = this.water;
    for (let k = 0; k < flooded.length; k++) for (let way = 0; way < 4; way++) carried[4 * flooded[k] + way] = 0;
    for (let k = 0; k < stirred.length; k++) {
      const i = stirred[k];
      if (staining[i] < 1) continue;
      this.fluid[i] = this.drifting[i] = 0;
      this.lanes.unlink(i);
    }
  }

  /** Water that left a cell took its share of the loose pigment with it. */
  private planCarrying(i: number): void {
    const { held, flood, passed, box } = this.water;
    const right = passed[2 * i];
    const left = -passed[2 * i - 2];
    const below = passed[2 * i + 1];
    const above = -passed[2 * (i - box.width) + 1];
    const gone = Math.max(right, 0) + Math.max(left, 0) + Math.max(below, 0) + Math.max(above, 0);
    if (!gone) return;
    const had = Math.max(
      gone,
      PORES * (0.45 + 0.55 * clamp(held[i] * held[i])) + flood[i] + right + left + below + above,
    );
    this.carried[4 * i] = Math.max(right, 0) / had;
    this.carried[4 * i + 1] = Math.max(left, 0) / had;
    this.carried[4 * i + 2] = Math.max(below, 0) / had;
    this.carried[4 * i + 3] = Math.max(above, 0) / had;
  }

  private planCreep(i: number, thirst: number): void {
    const { fluid, pulls } = this;
    const { held, flood, supple, bed, box } = this.water;
    const free = this.lanes.rates[i] > 0 ? DIFFUSION.lanes / bed.sizing[i] : DIFFUSION.overlap;
    const rate = thirst * mix(DIFFUSION.damp, free, supple[i]);
    const soaked = supple[i] * clamp(held[i]);
    this.drifting[i] = DRIFT * fluid[i] * soaked * soaked * soaked * clamp(0.7 * bed.sizing[i] + 0.15);
    const swirl = (EDDIES.still + EDDIES.flooded * clamp(flood[i], 0, 0.6)) * supple[i];
    for (let way = 0; way < 2; way++) {
      const both = clamp(fluid[i], 0, fluid[way ? i + box.width : i + 1]);
      const even = clamp(rate * bed.ease[2 * i + way], 0, DIFFUSION.most) * both;
      // Eddies copy from upstream and take nothing away, so they heap nothing up where they meet an edge.
      const current = clamp(swirl * both * bed.eddy[2 * i + way], -EDDIES.most, EDDIES.most);
      pulls[4 * i + 2 * way] = even + 0.5 * (Math.abs(current) - current);
      pulls[4 * i + 2 * way + 1] = even + 0.5 * (Math.abs(current) + current);
    }
  }

  private planStaining(i: number, thirst: number): void {
    const { water } = this;
    const { held, around, bed, paper } = water;
    this.staining[i] = water.isDrying(i) ? 1 : KEY_SECONDS * STAINING * thirst;
    let open = 0;
    if (held[i - 2] * held[i + 2] * held[i + 2 * around[2]] * held[i + 2 * around[3]] === 0)
      for (let side = 0; side < 8; side++)
        open += Number(!held[i + around[side]]) + Number(!held[i + 2 * around[side]]);
    this.rimming[i] = open && (KEY_SECONDS * RIM_STAINING * paper.tideLine * bed.spill[i] * open) / 7;
  }
}
