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
const FLOOD_STEPS = 5;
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
  /** What held water loses each second. */
  drying = 0;
  private readonly flow: Float32Array;
  private readonly rise: Float32Array;
  private readonly isFlooded: Uint8Array;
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
    const { flood, pending, woken, stirred, isFlooded, passed, rise, gullies } = this;
    const { width } = this.box;
    for (const i of this.flooded) isFlooded[i] = passed[2 * i] = passed[2 * i + 1] = 0;
    for (const i of stirred) {
      const released = RELEASE * woken[i] * pending[i];
      if (released < 2e-4) continue;
      flood[i] += released;
      pending[i] -= released;
    }
    let count = 0;
    for (const i of stirred) {
      if (!(flood[i] + flood[i + 1] + flood[i - 1] + flood[i + width] + flood[i - width])) continue;
      this.lists[1][count++] = i;
      isFlooded[i] = 1;
    }
    const flooded = (this.flooded = this.lists[1].subarray(0, count));
    const [across, down] = [STEEPEST * this.slope[0], STEEPEST * this.slope[1]];
    for (let step = 0; step < FLOOD_STEPS; step++) {
      for (let k = 0; k < count; k++) {
        const i = flooded[k];
        const gully = gullies ? gullies[i] : 0;
        if (isFlooded[i + 1]) this.pass(2 * i, i, i + 1, across * gully);
        if (isFlooded[i + width]) this.pass(2 * i + 1, i, i + width, down * gully);
      }
      for (let k = 0; k < count; k++) {
        const i = flooded[k];
        flood[i] = Math.max(0, flood[i] + rise[i]);
        rise[i] = 0;
      }
    }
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

  private pass(side: number, from: number, to: number, slope: number): void {
    const { flood, flow, rise } = this;
    const here = flood[from];
    const there = flood[to];
    const conductance = Math.min(MOST_CONDUCTANCE, CONDUCTANCE * this.bed.ease[side]);
    const wanted = MOMENTUM * flow[side] + conductance * (here - there + slope * (slope > 0 ? here : there));
    let most = wanted > 0 ? here : there;
    // Damp paper holds a thin flood back, unevenly. That stalled, frilled front is a backrun's edge.
    if ((wanted > 0 ? there : here) < FILM) {
      const ahead = wanted > 0 ? to : from;
      const thirst = Math.max(0, 1 - this.held[ahead]);
      most = Math.max(0, most - PINNING * thirst * thirst * this.bed.pinning[ahead]);
    }
    most *= MOST_OUTFLOW;
    const moved = (flow[side] = wanted > most ? most : wanted < -most ? -most : wanted);
    this.passed[side] += moved;
    rise[from] -= moved;
    rise[to] += moved;
  }
}
