import type { Point } from '../../basics/math/affine';
import { smoothstep } from '../../basics/math/scalar';
import type { Load, Wetting } from '../../piece/papers';
import { type Box, fieldOver, indexIn, KEY_SECONDS, TILE, tileAt, tileLeft, tileTop } from './cells';
import { Cloud } from './Cloud';
import type { Currents } from './Currents';
import { Recorder, type Reel } from './Reel';
import { BRIMMING, DRY } from './Water';
import { Yielding } from './Yielding';

/** All that the sheet is told of a mark. Times are keys. */
export interface WetMark extends Omit<Wetting, 'water'> {
  readonly loads: readonly Load[];
  readonly wetSeconds: number;
  /** The cells that it may wet. */
  readonly box: Box;
  readonly begins: number;
  /** Its brush has lifted by then. */
  readonly laid: number;
  /** Whatever water it has is gone by then, as it has left. */
  readonly gone: number;
  /** From then on it is left alone. */
  readonly ends: number;
  readonly tilt: Point;
}

/** A mark as it would be drawn alone: for each cell of `box`, the densities of its two pigments, its wetness, and a spare. */
export interface Probe extends Pick<Wetting, 'water'> {
  readonly values: Float32Array;
  /** Its `width` is that of `values`, which may hold other marks beside this one. */
  readonly box: Box;
}

/** What the sheet has made of a mark. */
export interface Mixed {
  /** The share of itself that it no longer draws. */
  readonly melted: Reel;
  /** For each tile of its box, the key from which it draws nothing there. */
  readonly spent: { readonly box: Box; readonly keys: Float32Array };
  /** Where that has gone, for each of its pigments, and within what outline. Clear water leaves nothing. */
  readonly clouds: readonly ({ readonly pigment: Reel; readonly outline: Reel } | undefined)[];
}

/** The density at which a mark has arrived in a cell, or the share of the cell within its outline. */
const TRACE = 0.065;
const TRACE_IN_WATER = 0.008;
const LEAST_COVER = 0.15;
/** A mark that creeps, and is older than this, hardly wicks into wet paper. */
const WICKING_SECONDS = 0.6;
/** The share of its pigment that then stays behind. */
const STALLING = 0.88;
/** The share of what is soluble that melts each key. */
const MELTING = 0.5;
/** Where other marks keep the paper wet for longer than it lasts, it comes to rest over this long. */
const FIXING_SECONDS = 2.5;
/** While nothing of it melts, it is looked over once in so many keys. */
const IDLE_KEYS = 3;
const UNSEEN = 0.006;
/** If less than this melts in a key, its cloud may show that a moment apart. */
const SEEN_MELT = 0.03;
/** What is this near to having melted has wholly, and then need not be drawn. */
const NEARLY_MELTED = 0.93;
/** Melting runs this many cells past an outline, once a brush has had this many keys to move on. */
const AHEAD = { cells: 3, keys: 2 };
/** Clear water floods this many times as much, and the steepest sheet frees this share of a brush's water. */
const CLEAR_WATER = 2;
const RUN_OFF = 0.9;

/** A mark on the wet sheet. Where it is stirred it melts: it hands its pigment to its clouds, and draws that much less. */
export class Source {
  readonly clouds: (Cloud | undefined)[] = [];
  /** For each of its pigments: as last probed, and what has been handed over. */
  private readonly densities: Float32Array[];
  private readonly given: Float32Array[];
  /** The most so far. It is 0 until the mark arrives. */
  private readonly wettest: Float32Array;
  private readonly arrivedAt: Float32Array;
  /** The key from which its pigment can no longer be loosened. */
  private readonly fixedAt: Float32Array;
  /** How far the water that it found there counts as a meeting. */
  private readonly overlap: Float32Array;
  private readonly melted: Float32Array;
  /** For each tile. */
  private readonly isInked: Uint8Array;
  private readonly spentAt: Float32Array;
  private readonly recorder = new Recorder();
  private readonly changed = new Set<number>();
  /** For each pigment: all that it no longer draws. */
  private readonly owed = [0, 0];
  /** Water that could not wick away presses out from where the mark has melted, in proportion to this. */
  private heldBack = 0;
  private weight = 0;
  private yielding?: Yielding;
  private lastFixedAt = -Infinity;
  /** Whether it has been probed, or has melted, since it was last looked over. */
  private isBusy = false;

  constructor(
    readonly mark: WetMark,
    private readonly currents: Currents,
  ) {
    const field = (): Float32Array => fieldOver(mark.box);
    this.spentAt = new Float32Array((mark.box.width * mark.box.height) / TILE ** 2).fill(-Infinity);
    this.isInked = new Uint8Array(this.spentAt.length);
    [this.densities, this.given] = [mark.loads.map(field), mark.loads.map(field)];
    [this.wettest, this.arrivedAt, this.fixedAt, this.overlap, this.melted] = Array.from({ length: 5 }, field);
    this.fixedAt.fill(-Infinity);
  }

  /** Takes its water. */
  pour(key: number, { values, box: probed, water: brings }: Probe): void {
    const { mark, wettest, overlap, fixedAt, densities } = this;
    const { water } = this.currents;
    const { left, top, width, height } = mark.box;
    const [measure, from, to] = mark.outline;
    const [wicking, keyDrying] = [this.wickingAt(key), water.drying * KEY_SECONDS];
    const brought = brings * (mark.loads.every((load) => load === 'water') ? CLEAR_WATER : 1);
    const runOff = RUN_OFF * Math.hypot(...mark.tilt);
    this.isBusy = true;
    const longest = (mark.gone - key) * keyDrying;
    for (let y = top, j = 0; y < top + height; y++) {
      let at = 4 * indexIn(probed, left, y);
      for (let x = left, i = indexIn(water.box, x, y); x < left + width; x++, j++, i++, at += 4) {
        const density = values[at] + values[at + 1];
        densities[0][j] = values[at];
        if (densities.length > 1) densities[1][j] = values[at + 1];
        if (!density && !values[at + 2]) continue;
        const tile = (((y - top) / TILE) | 0) * (width / TILE) + (((x - left) / TILE) | 0);
        if (!this.isInked[tile]) [this.isInked[tile], this.spentAt[tile]] = [1, Infinity];
        const cover = Math.min(1, ((measure === 'density' ? density : values[at + 2]) - from) / (to - from));
        if (!wettest[j]) {
          if (density < (water.held[i] ? TRACE_IN_WATER : TRACE) && cover < LEAST_COVER) continue;
          this.arrive(key, x, y);
        }
        if (cover < LEAST_COVER) continue;
        const wetness = Math.min(1, values[at + 2] / (measure === 'density' ? 1 : cover));
        const isWetter = wetness > wettest[j] + 0.02;
        if (isWetter) {
          const surplus = (wetness - wettest[j]) * brought * water.bed.spill[i];
          water.pending[i] += surplus * (overlap[j] * wicking + runOff);
          this.heldBack += surplus * overlap[j] * (1 - wicking);
          wettest[j] = wetness;
        }
        const amount = Math.min(BRIMMING * Math.sqrt(wetness), longest);
        if (isWetter && amount > DRY) {
          water.wet(i, amount, cover);
          this.keepWet(j, key + amount / keyDrying);
          if (runOff) water.stir[i] = water.woken[i] = 1;
        } else if (water.held[i] && key < fixedAt[j]) water.wet(i, 0, cover);
      }
    }
  }

  /** Hands over pigment, as far as that is still soluble. */
  melt(key: number): void {
    if (!this.isBusy && (key > this.lastFixedAt || key % IDLE_KEYS)) return;
    this.isBusy = false;
    const { width, height } = this.mark.box;
    const released = this.heldBack / (this.weight + 50);
    this.heldBack = this.weight = this.owed[0] = this.owed[1] = 0;
    for (let y = 0, tile = 0; y < height; y += TILE) {
      for (let x = 0; x < width; x += TILE, tile++) {
        if (!this.isInked[tile]) continue;
        const isSpent = this.meltTile(key, x, y, released);
        this.spentAt[tile] = isSpent ? Math.min(this.spentAt[tile], key) : Infinity;
      }
    }
  }

  /** Lets the water move its clouds, and records the key. */
  advance(key: number): void {
    const { recorder, melted, mark } = this;
    const fixing = smoothstep(FIXING_SECONDS, 0, (mark.ends - key) * KEY_SECONDS) ** 2;
    if (mark.thinness === 1 && this.clouds.length && key > mark.laid && key < this.lastFixedAt) this.giveWay(key);
    this.clouds.forEach((cloud, load) => cloud?.advance(key, this.owed[load], fixing));
    for (const tile of this.changed) {
      for (
        let row = 0, from = indexIn(mark.box, tileLeft(tile), tileTop(tile));
        row < TILE;
        row++, from += mark.box.width
      )
        recorder.values.set(melted.subarray(from, from + TILE), row * TILE);
      recorder.record(key, tile, 1, true);
    }
    this.changed.clear();
  }

  /** Undefined if the sheet has taken nothing from it. */
  finish(key: number): Mixed | undefined {
    if (!this.clouds.some(Boolean)) return undefined;
    const clouds = Array.from(this.clouds, (cloud) => {
      cloud?.finish(key);
      return cloud && { pigment: cloud.pigment.reel, outline: cloud.outline.reel };
    });
    return { melted: this.recorder.reel, spent: { box: this.mark.box, keys: this.spentAt }, clouds };
  }

  /** Its corner counts from that of the box. Says whether nothing is left of the mark there. */
  private meltTile(key: number, column: number, row: number, released: number): boolean {
    const { mark, melted, densities, given, wettest, fixedAt, owed } = this;
    const { water } = this.currents;
    const { stir, pending } = water;
    const stalling = STALLING * (1 - this.wickingAt(key));
    const keyDrying = water.drying * KEY_SECONDS;
    const left = mark.box.left + column;
    let weight = 0;
    let mostLeft = 0;
    for (let y = mark.box.top + row, bottom = y + TILE; y < bottom; y++) {
      for (let x = left, j = indexIn(mark.box, x, y), i = indexIn(water.box, x, y); x < left + TILE; x++, j++, i++) {
        const isStirred = wettest[j] > 0 && stir[i] > 0;
        const damp = isStirred ? (fixedAt[j] - key) * keyDrying : 0;
        const was = melted[j];
        if (damp > DRY && was < 0.985 * (1 - mark.bite)) this.loosen(key, x, y, damp);
        for (let load = 0; load < densities.length; load++) {
          const gone = melted[j] * densities[load][j];
          if (densities[load][j] - gone > mostLeft) mostLeft = densities[load][j] - gone;
          if (melted[j] === 0) continue;
          owed[load] += gone;
          weight += gone;
          if (!isStirred) continue;
          pending[i] += released * gone;
          const before = given[load][j];
          given[load][j] = gone;
          // What a mark does as it dries, such as darkening its own rim, no longer counts where it has melted.
          if (given[load][j] === before || !(melted[j] > was || before === 0 || damp > 1)) continue;
          const gift = ((gone - before) * (1 - stalling * this.overlap[j])) / Math.max(water.cover[i], 0.5);
          this.cloudOf(load)?.add(x, y, gift, melted[j] > was + SEEN_MELT || before === 0);
        }
      }
    }
    this.weight += weight;
    return mostLeft < UNSEEN / 2;
  }

  private giveWay(key: number): void {
    this.yielding ??= new Yielding(this.currents.water, this.mark.box, this.wettest);
    this.yielding.advance(
      key,
      this.clouds.flatMap((cloud, load) => (cloud ? [[cloud, this.given[load], this.densities[load]] as const] : [])),
    );
  }

  private keepWet(cell: number, until: number): void {
    this.fixedAt[cell] = Math.max(this.fixedAt[cell], until);
    this.lastFixedAt = Math.max(this.lastFixedAt, until);
  }

  private wickingAt(key: number): number {
    return this.mark.creeps ? Math.exp((-(key - this.mark.begins) * KEY_SECONDS) / WICKING_SECONDS) : 1;
  }

  private cloudOf(load: number): Cloud | undefined {
    const { loads, box, thinness } = this.mark;
    return loads[load] === 'water'
      ? undefined
      : (this.clouds[load] ??= new Cloud(this.currents, box, loads[load] === 'heavy', thinness));
  }

  /** It finds the paper as others left it. */
  private arrive(key: number, x: number, y: number): void {
    const { water, lanes } = this.currents;
    const { box, creeps } = this.mark;
    const j = indexIn(box, x, y);
    const i = indexIn(water.box, x, y);
    this.wettest[j] = 1e-3;
    this.arrivedAt[j] = key;
    if (water.held[i] <= DRY) return;
    this.keepWet(j, key + water.held[i] / (water.drying * KEY_SECONDS));
    this.overlap[j] = smoothstep(DRY, 0.5, water.held[i]);
    water.stir[i] = Math.max(water.stir[i], this.overlap[j]);
    water.meet(i);
    water.isShared[i] = 1;
    lanes.root(i, creeps ? Math.atan2(box.top + box.height / 2 - y, box.left + box.width / 2 - x) : undefined);
    if (!creeps) water.woken[i] = 0;
  }

  private loosen(key: number, x: number, y: number, damp: number): void {
    const { mark, melted, wettest } = this;
    const { stir, cover, around, box } = this.currents.water;
    const j = indexIn(mark.box, x, y);
    const i = indexIn(box, x, y);
    // The water's edge dries first and holds its pigment, so the outline and the rim stay the mark's own.
    let inland = 0;
    for (let side = 0; side < 8; side++) inland += cover[i + 2 * around[side]];
    const soluble = Math.sqrt(smoothstep(DRY, 0.8, damp)) * smoothstep(0, 0.8, stir[i]) * smoothstep(5, 8, inland);
    const gain = MELTING * (soluble * (1 - mark.bite) - melted[j]);
    if (gain < UNSEEN) return;
    melted[j] = melted[j] + gain > NEARLY_MELTED && !mark.bite ? 1 : melted[j] + gain;
    this.isBusy = true;
    this.changed.add(tileAt(x, y));
    const { width } = mark.box;
    const isEdge = !(wettest[j - 1] && wettest[j + 1] && wettest[j - width] && wettest[j + width]);
    if (isEdge && (mark.creeps || key - this.arrivedAt[j] >= AHEAD.keys)) this.meltAhead(x, y, melted[j]);
  }

  /** No rim is then left along an outline that lies in other water, and a creeping front brings none with it. */
  private meltAhead(x: number, y: number, share: number): void {
    const { box } = this.mark;
    const [right, bottom] = [box.left + box.width, box.top + box.height];
    for (let v = Math.max(box.top, y - AHEAD.cells); v < Math.min(bottom, y + AHEAD.cells + 1); v++) {
      for (let u = Math.max(box.left, x - AHEAD.cells); u < Math.min(right, x + AHEAD.cells + 1); u++) {
        const j = indexIn(box, u, v);
        if (this.wettest[j] || this.melted[j] >= share) continue;
        this.melted[j] = share;
        this.changed.add(tileAt(u, v));
      }
    }
  }
}
