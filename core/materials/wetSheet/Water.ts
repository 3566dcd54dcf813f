import type { Point } from '../../basics/math/affine';
import { smoothstep } from '../../basics/math/scalar';
import type { PaperKind } from '../../piece/papers';
import { type Bed, gullyAt, makeBed } from './bed';
import { type Box, fieldOver, indexIn, KEY_SECONDS } from './cells';

/** What lies on paper that holds less than this stays put. */
export const DRY = 0.04;
/** Paper is soaked from 1. A full brush leaves this much, so it stays soaked for a while before it turns damp. */
export const BRIMMING = 1.35;

/** Each key. */
const FLOOD_STEPS = 4;
/** How fast a flood fills thirsty paper, and what it loses each second: outright, and as a share. */
const SOAKING = 1.2;
const EVAPORATION = 0.16;
const DRAINAGE = 0.7;
/** The share of a brush's water that is let go each key. */
const RELEASE = 0.28;
/** Through one side of a cell, each step. */
const CONDUCTANCE = 0.22;
const MOST_CONDUCTANCE = 0.45;
const MOST_OUTFLOW = 0.24;
/** Carries pressure far in few steps. */
const MOMENTUM = 0.9;
/** The head that a flood needs to enter paper that is nearly dry, and the depth at which it has entered. */
const PINNING = 0.75;
const FILM = 0.012;
/** A flood this deep stirs fully, and stirring fades over so many cells. */
const STIRRING_FLOOD = 0.12;
const STIR_CELLS = 28;
/** The slope of the steepest sheet, in flood a cell. */
const STEEPEST = 0.3;

/**
 * The water in a sheet, and on it. A mark has done its own physics, so alone it is left alone: only water that lands on
 * wet paper becomes a flood, and only round that is the sheet stirred.
 */
export class Water {
  readonly bed: Bed;
  /** In the paper, standing on it, and yet to be let go by a brush. */
  readonly held: Float32Array;
  readonly flood: Float32Array;
  readonly pending: Float32Array;
  /** The share of a cell that lies within the outline of the water. */
  readonly cover: Float32Array;
  /** From 0 to 1: nearness to a meeting, how soaked it was then, and the time since a brush came. */
  readonly stir: Float32Array;
  readonly supple: Float32Array;
  readonly woken: Float32Array;
  /** Of sides: what went through during this key. */
  readonly passed: Float32Array;
  /** The offsets of a cell's eight neighbours. */
  readonly around: Int32Array;
  /** In order. */
  stirred: Int32Array;
  flooded: Int32Array;
  readonly isFlooded: Uint8Array;
  /** What held water loses each second. */
  drying = 0;
  private readonly flow: Float32Array;
  private readonly conductance: Float32Array;
  private readonly rise: Float32Array;
  private readonly lists: readonly Int32Array[];
  private gullies?: Float32Array;
  private slope: Point = [0, 0];
  /** All that is wet lies between these cells. */
  private first: number;
  private last = 0;

  constructor(
    readonly box: Box,
    readonly paper: PaperKind,
  ) {
    const { width, height } = box;
    this.bed = makeBed(box, paper);
    [this.held, this.flood, this.pending, this.cover, this.stir, this.supple, this.woken, this.rise] = Array.from(
      { length: 8 },
      () => fieldOver(box),
    );
    [this.passed, this.flow] = [fieldOver(box, 2), fieldOver(box, 2)];
    this.conductance = this.bed.ease.map((ease) => Math.min(MOST_CONDUCTANCE, CONDUCTANCE * ease));
    this.around = Int32Array.of(1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width);
    this.isFlooded = new Uint8Array(width * height);
    this.lists = [new Int32Array(width * height), new Int32Array(width * height)];
    this.stirred = this.flooded = new Int32Array(0);
    this.first = width * height;
  }

  get tilt(): Point {
    return this.slope;
  }

  set tilt([x, y]: Point) {
    if (x === this.slope[0] && y === this.slope[1]) return;
    this.slope = [x, y];
    const { left, top, width } = this.box;
    const steepness = Math.hypot(x, y) || 1;
    this.gullies = fieldOver(this.box).map((_, i) =>
      gullyAt((((i % width) + left) * y - (Math.floor(i / width) + top) * x) / steepness + this.bed.veer[i]),
    );
  }

  wet(cell: number, amount: number, cover: number): void {
    const { held, around } = this;
    if (!held[cell]) {
      // The outline of water that has dried no longer counts.
      for (let side = 0; side < 8; side++) if (!held[cell + around[side]]) this.cover[cell + around[side]] = 0;
      this.cover[cell] = 0;
      this.first = Math.min(this.first, cell);
      this.last = Math.max(this.last, cell);
    }
    if (amount > held[cell]) held[cell] = amount;
    if (cover > this.cover[cell]) this.cover[cell] = cover;
  }

  /** Pigment creeps freely only where the paper was already soaked when it was stirred. Elsewhere it needs a flood. */
  meet(cell: number): void {
    this.supple[cell] = Math.max(this.supple[cell], smoothstep(0.4, 1, this.held[cell]));
  }

  isWetAt(x: number, y: number): boolean {
    return this.held[indexIn(this.box, Math.floor(x), Math.floor(y))] > 0;
  }

  /** Stirring fades with distance through wet paper, and never crosses dry. Two sweeps carry it every way. */
  spreadStir(): void {
    const { held, flood, stir, first, last } = this;
    const [list, fall] = [this.lists[0], 1 / STIR_CELLS];
    let count = 0;
    for (let way = -1; way <= 1; way += 2) {
      const row = way * this.box.width;
      for (let left = last - first + 1, i = way > 0 ? first : last; left > 0; left--, i += way) {
        if (!held[i]) continue;
        const straight = Math.max(stir[i - way], stir[i - row]) - fall;
        const aslant = Math.max(stir[i - row - 1], stir[i - row + 1]) - Math.SQRT2 * fall;
        stir[i] = Math.max(stir[i], straight, aslant, Math.min(1, flood[i] / STIRRING_FLOOD));
        if (way > 0 && stir[i]) list[count++] = i;
      }
    }
    this.stirred = list.subarray(0, count);
  }

  /** The flood runs downhill. */
  run(): void {
    const { flood, pending, woken, stirred, isFlooded, passed, flooded: before } = this;
    const [{ width }, list] = [this.box, this.lists[1]];
    for (let k = 0; k < before.length; k++)
      isFlooded[before[k]] = passed[2 * before[k]] = passed[2 * before[k] + 1] = 0;
    for (let k = 0; k < stirred.length; k++) {
      const i = stirred[k];
      const released = RELEASE * woken[i] * pending[i];
      if (released < 2e-4) continue;
      flood[i] += released;
      pending[i] -= released;
    }
    let count = 0;
    for (let k = 0; k < stirred.length; k++) {
      const i = stirred[k];
      if (flood[i] + flood[i + 1] + flood[i - 1] + flood[i + width] + flood[i - width] === 0) continue;
      list[count++] = i;
      isFlooded[i] = 1;
    }
    this.flooded = list.subarray(0, count);
    for (let step = 0; step < FLOOD_STEPS; step++) this.step();
  }

  /** Whether a cell will be dry once this key has passed. */
  isDrying(cell: number): boolean {
    return !this.flood[cell] && this.held[cell] - this.drying * KEY_SECONDS <= DRY;
  }

  dry(): void {
    const { held, flood, stir, flow, first, last } = this;
    const soaking = SOAKING * Math.sqrt(this.paper.thirst) * KEY_SECONDS;
    [this.first, this.last] = [held.length, 0];
    for (let i = first; i <= last; i++) {
      if (!held[i]) continue;
      if (this.isDrying(i)) {
        held[i] = stir[i] = this.supple[i] = this.woken[i] = this.pending[i] = flow[2 * i] = flow[2 * i + 1] = 0;
        continue;
      }
      if (i < this.first) this.first = i;
      this.last = i;
      if (!flood[i]) held[i] -= this.drying * KEY_SECONDS;
      else {
        const soaked = soaking * Math.max(0, 1 - held[i]) * flood[i];
        held[i] = Math.min(1, held[i] + soaked);
        flood[i] = Math.max(0, (flood[i] - soaked) * (1 - DRAINAGE * KEY_SECONDS) - EVAPORATION * KEY_SECONDS);
      }
    }
  }

  private step(): void {
    const { flood, flow, rise, passed, flooded, isFlooded, conductance, gullies, held } = this;
    const [{ width }, { pinning }] = [this.box, this.bed];
    const [across, down] = [STEEPEST * this.slope[0], STEEPEST * this.slope[1]];
    for (let k = 0; k < flooded.length; k++) {
      const from = flooded[k];
      const here = flood[from];
      let risen = rise[from];
      for (let way = 0; way < 2; way++) {
        const to = way ? from + width : from + 1;
        if (!isFlooded[to]) continue;
        const side = 2 * from + way;
        const there = flood[to];
        let head = here - there;
        if (gullies) head += gullies[from] * (way ? down : across) * ((way ? down : across) > 0 ? here : there);
        let moved = MOMENTUM * flow[side] + conductance[side] * head;
        if (here < FILM || there < FILM || moved > MOST_OUTFLOW * here || -moved > MOST_OUTFLOW * there) {
          const ahead = moved > 0 ? to : from;
          const thirst = flood[ahead] < FILM && held[ahead] < 1 ? 1 - held[ahead] : 0;
          // Damp paper holds a thin flood back, unevenly. That stalled, frilled front is a backrun's edge.
          const most = MOST_OUTFLOW * ((moved > 0 ? here : there) - PINNING * thirst * thirst * pinning[ahead]);
          moved = most <= 0 ? 0 : moved > most ? most : moved < -most ? -most : moved;
        }
        flow[side] = moved;
        passed[side] += moved;
        risen -= moved;
        rise[to] += moved;
      }
      // Its other two sides have been passed already.
      flood[from] = here + risen > 0 ? here + risen : 0;
      rise[from] = 0;
    }
  }
}
