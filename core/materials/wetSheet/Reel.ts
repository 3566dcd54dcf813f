import { TILE } from './cells';

/** A field over time. Each frame is one tile at one key, and holds until that tile's next frame. */
export interface Reel {
  readonly tiles: Int32Array;
  readonly keys: Int32Array;
  /** Over how many keys before its own each frame fades in. */
  readonly leads: Uint8Array;
  /** Each frame's greatest value. Its bytes hold the square roots of shares of that. */
  readonly peaks: Float32Array;
  readonly bytes: Uint8Array;
}

const AREA = TILE * TILE;
/** A tile gets a new frame once a cell has changed by this much, and this share of its value besides. */
const SEEN = { amount: 0.002, share: 0.014 };
const SHARES = Float32Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2);

export class Recorder {
  /** The tile that is to be recorded, row by row. */
  readonly values = new Float32Array(AREA);
  private readonly tiles: number[] = [];
  private readonly keys: number[] = [];
  private readonly leads: number[] = [];
  private readonly peaks: number[] = [];
  private bytes = new Uint8Array(16 * AREA);
  private readonly latest = new Map<number, number>();

  /** Keys must come in order. */
  record(key: number, tile: number, lead = 1, isExact = false): void {
    const { values, tiles } = this;
    const last = this.latest.get(tile);
    const lastPeak = last === undefined ? 0 : this.peaks[last];
    const from = (last ?? 0) * AREA;
    const slack = isExact && last !== undefined ? 0.4 : 1;
    let peak = 0;
    let isChanged = false;
    for (let at = 0; at < AREA; at++) {
      const value = values[at];
      if (value > peak) peak = value;
      isChanged ||=
        Math.abs(value - lastPeak * SHARES[this.bytes[from + at]]) > slack * (SEEN.amount + SEEN.share * value);
    }
    if (!isChanged) return;
    const frame = tiles.length;
    if (this.bytes.length === frame * AREA) {
      const grown = new Uint8Array(Math.ceil(1.5 * frame) * AREA);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    for (let at = 0; at < AREA; at++) this.bytes[frame * AREA + at] = 255 * Math.sqrt(values[at] / peak) + 0.5;
    this.latest.set(tile, frame);
    tiles.push(tile);
    this.keys.push(key);
    this.leads.push(Math.max(lead, 1));
    this.peaks.push(peak);
  }

  get reel(): Reel {
    const [tiles, keys] = [this.tiles, this.keys].map((list) => Int32Array.from(list));
    return {
      tiles,
      keys,
      leads: Uint8Array.from(this.leads),
      peaks: Float32Array.from(this.peaks),
      bytes: this.bytes.slice(0, tiles.length * AREA),
    };
  }
}

/** Reads a reel at any key, or between two. */
export class Projector {
  /** By tile, in the order of their keys. */
  readonly frames = new Map<number, number[]>();

  constructor(private readonly reel: Reel) {
    reel.tiles.forEach((tile, frame) => (this.frames.get(tile) ?? this.frames.set(tile, []).get(tile)!).push(frame));
  }

  /** Equal for two keys at which a tile is the same, and 0 while it is empty. */
  stateOf(tile: number, key: number): number {
    const passed = this.passed(tile, key);
    return passed + this.nextShare(tile, passed, key);
  }

  /** Adds a tile, row by row, to `into`. */
  addTile(tile: number, key: number, into: Float32Array): void {
    const passed = this.passed(tile, key);
    const next = this.nextShare(tile, passed, key);
    if (passed) this.addFrame(this.frames.get(tile)![passed - 1], 1 - next, into);
    if (next) this.addFrame(this.frames.get(tile)![passed], next, into);
  }

  private passed(tile: number, key: number): number {
    const frames = this.frames.get(tile) ?? [];
    let [low, high] = [0, frames.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.reel.keys[frames[middle]] <= key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private nextShare(tile: number, passed: number, key: number): number {
    const frame = this.frames.get(tile)?.[passed];
    return frame === undefined ? 0 : Math.max(0, 1 + (key - this.reel.keys[frame]) / this.reel.leads[frame]);
  }

  private addFrame(frame: number, share: number, into: Float32Array): void {
    const { peaks, bytes } = this.reel;
    const weight = share * peaks[frame];
    for (let at = 0; at < AREA; at++) into[at] += weight * SHARES[bytes[frame * AREA + at]];
  }
}
