import { unionOf } from '../../basics/math/affine';
import { clamp, smoothstep } from '../../basics/math/scalar';
import { type Box, boxRound, fieldOver, indexIn, KEY_SECONDS, rectOf, TILE, tileAt, tileLeft, tileTop } from './cells';
import type { Currents } from './Currents';
import { Recorder } from './Reel';

/** Pigment gets no further than this in a key, in cells. */
const STRIDE = 4;
/** Less than this settles at once, or a cloud would grow for ever. */
const FAINTEST = 0.0025;
/** Once nothing feeds it, it settles and is recorded only once in so many keys. */
export const CALM_KEYS = 3;
const FEATHER_STEPS = 2;
/** In cells, key by key. They differ, so that no edge leaves an echo. */
const DRIFT_STRIDES = [4, 3, 4, 2, 3];
const LEAST_THINNESS = 0.1;
/** A heavy pigment keeps up with this share of the water's motion, and settles this much more each second. */
const HEAVY = { pace: 0.65, staining: 0.25 };
/** The whole cloud is recorded again once its scale has drifted by this share. */
const SEEN_RESCALE = 0.012;
const MOST_RESCALE = 1.25;
const NOWHERE = 1e6;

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
  /** Whether it has been given more since it was last recorded. */
  private isFed = false;
  private keysUnrecorded = 0;
  private readonly changed = new Set<number>();
  private readonly outlined = new Set<number>();
  private readonly seen = new Set<number>();

  constructor(
    private readonly currents: Currents,
    start: Box,
    private readonly isHeavy: boolean,
    private readonly thinness: number,
  ) {
    this.box = boxRound(rectOf(start), 2 * STRIDE);
    [this.loose, this.settled, this.cover] = Array.from({ length: 3 }, () => fieldOver(this.box));
    const rows = currents.water.box.height;
    [this.from, this.to] = [new Int32Array(rows).fill(NOWHERE), new Int32Array(rows).fill(-NOWHERE)];
  }

  /** On a cell of the box that it started with. It may take away, as far as any is loose, and gives what it added. What `isMelt` must show at once. */
  add(x: number, y: number, amount: number, isMelt = false): number {
    const j = indexIn(this.box, x, y);
    const added = Math.max(amount, -this.loose[j] * this.scale);
    this.loose[j] = Math.max(0, this.loose[j] + added / this.scale);
    this.include(x, x + 1, y);
    this.isFed ||= isMelt;
    return added;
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
    this.outlined.add(tileAt(x, y));
    this.isFed = true;
  }

  /** Moves on by a key, and records itself. `owed` is all that its mark no longer draws, and `fixing` a share that settles regardless. */
  advance(key: number, owed: number, fixing: number): void {
    const keys = ++this.keysUnrecorded;
    if (this.top < this.bottom) {
      if (keys === 1 || this.isFed) this.widen();
      this.carry();
      if (this.thinness > LEAST_THINNESS) this.drift(DRIFT_STRIDES.at(key % DRIFT_STRIDES.length)!);
      this.creep(key & 1 ? 1 : -1);
      for (let step = 0; step < FEATHER_STEPS; step++) this.feather(step & 1 ? 1 : -1);
    }
    if (!this.isFed && key % CALM_KEYS) return;
    this.settle(keys, fixing);
    const sum = this.scale * (this.settledSum + this.looseSum);
    if (sum > FAINTEST) this.scale *= clamp(owed / sum, 1 / MOST_RESCALE, MOST_RESCALE);
    const isRescaled = Math.abs(this.scale / this.recordedScale - 1) > SEEN_RESCALE;
    for (const tile of this.changed) this.seen.add(tile);
    if (isRescaled) this.recordedScale = this.scale;
    this.record(key, isRescaled ? this.seen : this.changed);
    this.changed.clear();
    [this.isFed, this.keysUnrecorded] = [false, 0];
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
    const [{ width }, { isFlooded }] = [box, water];
    if (!water.flooded.length) return;
    if (scratch.length < width) scratch = new Float32Array(width);
    const [fromAbove, pace] = [scratch, this.isHeavy ? HEAVY.pace : 1];
    for (let y = this.top; y < this.bottom; y++) {
      const row = y - water.box.top;
      let fromLeft = 0;
      let j = indexIn(box, from[row], y);
      let column = from[row] - box.left;
      for (let i = indexIn(water.box, from[row], y), end = i + to[row] - from[row]; i < end; i++, j++, column++) {
        // What is bound for a cell that has yet to give is held back, so that nothing moves twice.
        const arriving = fromLeft + fromAbove[column];
        const free = isFlooded[i] ? pace * loose[j] : 0;
        if (free === 0 && arriving === 0) continue;
        const left = free * carried[4 * i + 1];
        const up = free * carried[4 * i + 3];
        fromLeft = free * carried[4 * i];
        fromAbove[column] = free * carried[4 * i + 2];
        loose[j] += arriving - (left + up + fromLeft + fromAbove[column]);
        loose[j - 1] += left;
        loose[j - width] += up;
      }
    }
    fromAbove.fill(0, 0, width);
  }

  /** Pigment evens out between neighbours, in place, and in the opposite order each key. */
  private creep(way: number): void {
    const { loose, box, from, to } = this;
    const { fluid, pulls, water } = this.currents;
    const [{ width }, pace] = [box, this.isHeavy ? HEAVY.pace : 1];
    for (let rows = this.bottom - this.top, y = way > 0 ? this.top : this.bottom - 1; rows > 0; rows--, y += way) {
      const row = y - water.box.top;
      // Only cells that are worked on may take part.
      const first = Math.max(from[row], from[row + 1]);
      const end = Math.min(to[row] - 1, to[row + 1]);
      let j = indexIn(box, way > 0 ? first : end - 1, y);
      for (
        let left = end - first, i = indexIn(water.box, way > 0 ? first : end - 1, y);
        left > 0;
        left--, j += way, i += way
      ) {
        if (fluid[i] === 0) continue;
        const across = pace * (loose[j + 1] - loose[j]);
        const here = loose[j] + pulls[4 * i] * across;
        const down = pace * (loose[j + width] - here);
        loose[j + 1] -= pulls[4 * i + 1] * across;
        loose[j + width] -= pulls[4 * i + 3] * down;
        loose[j] = here + pulls[4 * i + 2] * down;
      }
    }
  }

  /** A thin tint evens out over longer strides too, or two washes would keep the shape of their overlap. */
  private drift(stride: number): void {
    const { loose, box, from, to } = this;
    const { drifting, water } = this.currents;
    const pace = this.thinness * (this.isHeavy ? HEAVY.pace : 1);
    const [below, sheetBelow] = [stride * box.width, stride * water.box.width];
    for (let y = this.top; y < this.bottom; y++) {
      const row = y - water.box.top;
      for (let x = from[row], j = indexIn(box, x, y), i = indexIn(water.box, x, y); x < to[row]; x++, j++, i++) {
        if (!drifting[i]) continue;
        if (x + stride < to[row] && drifting[i + 2]) {
          const moved = pace * clamp(drifting[i], 0, drifting[i + stride]) * (loose[j + stride] - loose[j]);
          loose[j] += moved;
          loose[j + stride] -= moved;
        }
        if (x >= from[row + stride] && x < to[row + stride] && drifting[i + 2 * water.box.width]) {
          const moved = pace * clamp(drifting[i], 0, drifting[i + sheetBelow]) * (loose[j + below] - loose[j]);
          loose[j] += moved;
          loose[j + below] -= moved;
        }
      }
    }
  }

  /** Pigment evens out along the lanes. */
  private feather(way: number): void {
    const { loose, box, from, to } = this;
    const { fluid, lanes, water } = this.currents;
    const [{ width }, sheetWidth] = [box, water.box.width];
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
        const up = j + across + down * width;
        const moved =
          pace * rates[i] * clamp(fluid[i], 0, fluid[i + across + down * sheetWidth]) * (loose[up] - loose[j]);
        loose[j] += moved;
        loose[up] -= moved;
      }
    }
  }

  /** Pigment settles: a heavy one sooner and in clumps, and any most of all along the water's edge. */
  private settle(keys: number, fixing: number): void {
    const { loose, settled, cover, box, from, to, top, bottom } = this;
    const { staining, rimming, water } = this.currents;
    const heaviness = this.isHeavy ? KEY_SECONDS * HEAVY.staining : 0;
    let [looseSum, settledSum] = [0, this.settledSum];
    const bandFrom = new Int32Array(water.box.height / TILE).fill(NOWHERE);
    const bandTo = bandFrom.map((far) => -far);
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
          this.outlined.add(tileAt(x, y));
        }
        if (!loose[j]) continue;
        let share = staining[i] + fixing + heaviness * Math.max(0, 1 + 0.35 * water.bed.chance[i]);
        // A rim stops darkening, or small shapes would look outlined.
        if (rimming[i]) share += rimming[i] * smoothstep(1.6, 0.3, settled[j] / loose[j]);
        const stained = loose[j] < FAINTEST ? loose[j] : clamp(keys * share) * loose[j];
        settled[j] += stained;
        loose[j] -= stained;
        settledSum += stained * cover[j];
        looseSum += loose[j] * cover[j];
        if (stained < FAINTEST && loose[j] === 0 && water.stir[i] > 0) continue;
        if (x < first) first = x;
        last = x;
      }
      from[row] = NOWHERE;
      to[row] = -NOWHERE;
      if (first > last) continue;
      this.include(first, last + 1, y);
      // The cells beside it may have had their outline set.
      for (let band = Math.floor((row - 1) / TILE); band * TILE <= row + 1; band++) {
        if (first - 1 < bandFrom[band]) bandFrom[band] = first - 1;
        if (last + 1 > bandTo[band]) bandTo[band] = last + 1;
      }
    }
    [this.looseSum, this.settledSum] = [looseSum, settledSum];
    bandFrom.forEach((left, band) => {
      for (let x = left - (left & (TILE - 1)); x <= bandTo[band]; x += TILE)
        this.changed.add(tileAt(x, water.box.top + band * TILE));
    });
  }

  private record(key: number, tiles: Iterable<number>, isExact = false): void {
    const { loose, settled, cover, box, scale, pigment, outline } = this;
    // What it is fed must come as its mark gives it up.
    const lead = this.isFed ? 1 : this.keysUnrecorded;
    for (const tile of tiles) {
      const corner = indexIn(box, tileLeft(tile), tileTop(tile));
      for (let y = 0, at = 0; y < TILE; y++) {
        for (let j = corner + y * box.width, end = j + TILE; j < end; j++, at++) {
          outline.values[at] = cover[j];
          pigment.values[at] = (loose[j] + settled[j]) * cover[j] * scale;
        }
      }
      pigment.record(key, tile, lead, isExact);
      if (this.outlined.delete(tile)) outline.record(key, tile, lead);
    }
  }
}
