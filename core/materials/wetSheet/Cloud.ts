import { unionOf } from '../../basics/math/affine';
import { smoothstep } from '../../basics/math/scalar';
import { type Box, boxRound, fieldOver, indexIn, KEY_SECONDS, rectOf, TILE, tileAt, tileLeft, tileTop } from './cells';
import type { Currents } from './Currents';
import { Recorder } from './Reel';

/** Pigment gets no further than this in a key, in cells. */
const STRIDE = 4;
/** Less than this is lost, or a cloud would grow for ever. */
const FAINTEST = 5e-4;
const FEATHER_STEPS = 2;
/** A heavy pigment keeps up with this share of the water's motion, and settles this much more each second. */
const HEAVY = { pace: 0.65, staining: 0.25 };
/** The whole cloud is recorded again once its scale has drifted by this share. */
const SEEN_RESCALE = 0.012;
const MOST_RESCALE = 1.25;
const NOWHERE = 2 ** 30;

let scratch = new Float32Array(0);

/** One pigment of one mark, once the sheet has taken it over. It is worked on only where some of it is loose. */
export class Cloud {
  readonly pigment = new Recorder();
  readonly outline = new Recorder();
  private box: Box;
  private loose: Float32Array;
  private settled: Float32Array;
  /** The water's outline, as it was while this pigment moved there. */
  private cover: Float32Array;
  /** For each row of the sheet: the first cell that is worked on, and that after the last. */
  private from: Int32Array;
  private to: Int32Array;
  private top = NOWHERE;
  private bottom = -NOWHERE;
  /** What it holds counts this many times, which keeps its sum just what the mark has given. */
  private scale = 1;
  private recordedScale = 1;
  private settledSum = 0;
  private looseSum = 0;
  private readonly changed = new Set<number>();
  private readonly seen = new Set<number>();

  constructor(
    private readonly currents: Currents,
    start: Box,
    private readonly isHeavy: boolean,
  ) {
    this.box = start;
    [this.loose, this.settled, this.cover] = [fieldOver(start), fieldOver(start), fieldOver(start)];
    const rows = currents.water.box.height;
    [this.from, this.to] = [new Int32Array(rows).fill(NOWHERE), new Int32Array(rows).fill(-NOWHERE)];
  }

  /** On a cell of the box that it started with. It may take some away. */
  add(x: number, y: number, amount: number): void {
    const j = indexIn(this.box, x, y);
    this.loose[j] = Math.max(0, this.loose[j] + amount / this.scale);
    this.include(x, x + 1, y);
  }

  strengthAt(x: number, y: number): number {
    const { left, top, width, height } = this.box;
    if (x < left || y < top || x >= left + width || y >= top + height) return 0;
    const j = indexIn(this.box, x, y);
    return (this.loose[j] + this.settled[j]) * this.scale;
  }

  /** Brings a cell up to some strength at once, as a drip does. */
  stain(x: number, y: number, strength: number, cover: number): void {
    this.makeRoom([x, y, x + 1, y + 1]);
    const j = indexIn(this.box, x, y);
    this.settledSum -= this.settled[j] * this.cover[j];
    this.settled[j] = Math.max(this.settled[j], strength / this.scale - this.loose[j]);
    this.cover[j] = Math.max(this.cover[j], cover);
    this.settledSum += this.settled[j] * this.cover[j];
    this.changed.add(tileAt(x, y));
  }

  /** Moves on by a key, and records itself. `owed` is all that its mark no longer draws. */
  advance(key: number, owed: number): void {
    if (this.top < this.bottom) {
      this.widen();
      this.carry();
      this.creep(key & 1 ? 1 : -1);
      for (let step = 0; step < FEATHER_STEPS; step++) this.feather(step & 1 ? 1 : -1);
      this.settle();
    }
    const sum = this.scale * (this.settledSum + this.looseSum);
    if (sum > FAINTEST) this.scale *= Math.max(1 / MOST_RESCALE, Math.min(MOST_RESCALE, owed / sum));
    const isRescaled = Math.abs(this.scale / this.recordedScale - 1) > SEEN_RESCALE;
    for (const tile of this.changed) this.seen.add(tile);
    if (isRescaled) this.recordedScale = this.scale;
    this.record(key, isRescaled ? this.seen : this.changed);
    this.changed.clear();
  }

  /** Its last key is recorded exactly, so that no seam between tiles stays. */
  finish(key: number): void {
    this.record(key, this.seen, true);
  }

  private include(from: number, to: number, y: number): void {
    const row = y - this.currents.water.box.top;
    if (from < this.from[row]) this.from[row] = from;
    if (to > this.to[row]) this.to[row] = to;
    if (y < this.top) this.top = y;
    if (y >= this.bottom) this.bottom = y + 1;
  }

  private makeRoom(rect: readonly [number, number, number, number]): void {
    const old = this.box;
    const [left, top, right, bottom] = rectOf(old);
    if (rect[0] > left && rect[1] > top && rect[2] < right && rect[3] < bottom) return;
    this.box = boxRound(unionOf([rectOf(old), rectOf(boxRound(rect, TILE))]));
    [this.loose, this.settled, this.cover] = [this.loose, this.settled, this.cover].map((field) => {
      const grown = fieldOver(this.box);
      for (let row = 0; row < old.height; row++)
        grown.set(field.subarray(row * old.width, (row + 1) * old.width), indexIn(this.box, left, top + row));
      return grown;
    });
  }

  /** Takes in all the cells that its pigment can reach in this key. */
  private widen(): void {
    const sheet = this.currents.water.box;
    const [from, to, top, bottom] = [this.from.slice(), this.to.slice(), this.top, this.bottom];
    let [left, right] = [NOWHERE, -NOWHERE];
    for (let y = top; y < bottom; y++) {
      const row = y - sheet.top;
      if (from[row] >= to[row]) continue;
      left = Math.min(left, from[row] - STRIDE);
      right = Math.max(right, to[row] + STRIDE);
      for (let near = y - STRIDE; near <= y + STRIDE; near++) this.include(from[row] - STRIDE, to[row] + STRIDE, near);
    }
    this.makeRoom([left - STRIDE, this.top - STRIDE, right + STRIDE, this.bottom + STRIDE]);
  }

  private carry(): void {
    const { loose, box, from, to } = this;
    const { carried, water } = this.currents;
    if (!water.flooded.length) return;
    if (scratch.length < loose.length) scratch = new Float32Array(loose.length);
    const [change, pace] = [scratch, this.isHeavy ? HEAVY.pace : 1];
    for (let y = this.top; y < this.bottom; y++) {
      const row = y - water.box.top;
      let j = indexIn(box, from[row], y);
      for (let left = to[row] - from[row], at = 4 * indexIn(water.box, from[row], y); left > 0; left--, j++, at += 4) {
        if (!loose[j]) continue;
        const free = pace * loose[j];
        change[j] -= free * (carried[at] + carried[at + 1] + carried[at + 2] + carried[at + 3]);
        change[j + 1] += free * carried[at];
        change[j - 1] += free * carried[at + 1];
        change[j + box.width] += free * carried[at + 2];
        change[j - box.width] += free * carried[at + 3];
      }
    }
    for (let y = this.top; y < this.bottom; y++) {
      const row = y - water.box.top;
      for (let left = to[row] - from[row], j = indexIn(box, from[row], y); left > 0; left--, j++) {
        loose[j] = Math.max(0, loose[j] + change[j]);
        change[j] = 0;
      }
    }
  }

  /** Pigment evens out between neighbours, in place, and in the opposite order each key. */
  private creep(way: number): void {
    const { loose, box, from, to } = this;
    const { fluid, pulls, water } = this.currents;
    const pace = this.isHeavy ? HEAVY.pace : 1;
    for (let rows = this.bottom - this.top, y = way > 0 ? this.top : this.bottom - 1; rows > 0; rows--, y += way) {
      const row = y - water.box.top;
      let x = way > 0 ? from[row] : to[row] - 1;
      let j = indexIn(box, x, y);
      for (
        let left = to[row] - from[row], i = indexIn(water.box, x, y);
        left > 0;
        left--, x += way, j += way, i += way
      ) {
        if (!fluid[i]) continue;
        if (x + 1 < to[row]) {
          const gap = pace * (loose[j + 1] - loose[j]);
          loose[j] += pulls[4 * i] * gap;
          loose[j + 1] -= pulls[4 * i + 1] * gap;
        }
        if (x >= from[row + 1] && x < to[row + 1]) {
          const gap = pace * (loose[j + box.width] - loose[j]);
          loose[j] += pulls[4 * i + 2] * gap;
          loose[j + box.width] -= pulls[4 * i + 3] * gap;
        }
      }
    }
  }

  /** And along the lanes. */
  private feather(way: number): void {
    const { loose, box, from, to } = this;
    const { fluid, lanes, water } = this.currents;
    const [{ rates, hops }, pace] = [lanes, this.isHeavy ? HEAVY.pace ** 2 : 1];
    for (let rows = this.bottom - this.top, y = way > 0 ? this.top : this.bottom - 1; rows > 0; rows--, y += way) {
      const row = y - water.box.top;
      let x = way > 0 ? from[row] : to[row] - 1;
      let j = indexIn(box, x, y);
      for (
        let left = to[row] - from[row], i = indexIn(water.box, x, y);
        left > 0;
        left--, x += way, j += way, i += way
      ) {
        if (rates[i] * fluid[i] < 0.002) continue;
        const across = hops[2 * i];
        const down = hops[2 * i + 1];
        if (x + across < from[row + down] || x + across >= to[row + down]) continue;
        const up = j + across + down * box.width;
        const moved =
          pace * rates[i] * Math.min(fluid[i], fluid[i + across + down * water.box.width]) * (loose[up] - loose[j]);
        loose[j] += moved;
        loose[up] -= moved;
      }
    }
  }

  /** Pigment settles: a heavy one sooner and in clumps, and any most of all along the water's edge. */
  private settle(): void {
    const { loose, settled, cover, box, from, to, top, bottom } = this;
    const { staining, rimming, water } = this.currents;
    const heaviness = this.isHeavy ? KEY_SECONDS * HEAVY.staining : 0;
    let [looseSum, settledSum] = [0, this.settledSum];
    [this.top, this.bottom] = [NOWHERE, -NOWHERE];
    for (let y = top; y < bottom; y++) {
      const row = y - water.box.top;
      const [start, end] = [from[row], to[row]];
      let first = NOWHERE;
      let last = -NOWHERE;
      for (let x = start, j = indexIn(box, x, y), i = indexIn(water.box, x, y); x < end; x++, j++, i++) {
        if (
          cover[j] < water.cover[i] &&
          loose[j] + loose[j + 1] + loose[j - 1] + loose[j + box.width] + loose[j - box.width]
        ) {
          settledSum += settled[j] * (water.cover[i] - cover[j]);
          cover[j] = water.cover[i];
        }
        if (!loose[j]) continue;
        if (loose[j] < FAINTEST) {
          loose[j] = 0;
          continue;
        }
        let share = staining[i] + heaviness * Math.max(0, 1 + 0.35 * water.bed.chance[i]);
        // A rim stops darkening, or small shapes would look outlined.
        if (rimming[i]) share += rimming[i] * smoothstep(1.6, 0.3, settled[j] / loose[j]);
        const stained = Math.min(share, 1) * loose[j];
        settled[j] += stained;
        loose[j] -= stained;
        settledSum += stained * cover[j];
        looseSum += loose[j] * cover[j];
        if (x < first) first = x;
        last = x;
      }
      from[row] = NOWHERE;
      to[row] = -NOWHERE;
      if (first > last) continue;
      this.include(first, last + 1, y);
      for (let x = first - 1; x <= last + TILE; x += TILE) {
        const column = Math.min(x, last + 1);
        this.changed.add(tileAt(column, y - 1)).add(tileAt(column, y + 1));
      }
    }
    [this.looseSum, this.settledSum] = [looseSum, settledSum];
  }

  private record(key: number, tiles: Iterable<number>, isExact = false): void {
    const { loose, settled, cover, box, scale, pigment, outline } = this;
    for (const tile of tiles) {
      const corner = indexIn(box, tileLeft(tile), tileTop(tile));
      for (let y = 0, at = 0; y < TILE; y++) {
        for (let j = corner + y * box.width, end = j + TILE; j < end; j++, at++) {
          outline.values[at] = cover[j];
          pigment.values[at] = (loose[j] + settled[j]) * cover[j] * scale;
        }
      }
      pigment.record(key, tile, isExact);
      outline.record(key, tile, isExact);
    }
  }
}
