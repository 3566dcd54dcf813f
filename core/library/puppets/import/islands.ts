import { CLEAR_ALPHA } from '../mesh/layers';
import { RIG_LIMITS } from '../rig/schema';
import type { PlacedPixels } from './Drawing';
import { cropped } from './patches';

/** A patch of ink under this share of the largest is a speck, which joins an island near it. */
const SPECK_SHARE = 0.003;
/** Fewer pixels than this make no part, however far they lie from one. */
const DUST_PIXELS = 16;
/** How much clear sheet may lie between a speck and its island, against the sheet's longer side. */
const REACH_SHARE = 0.025;
const [LEAST_REACH, MOST_REACH] = [8, 250];

/** Spreads owners over a sheet, breadth first, so that each pixel goes to the nearest. */
class Flood {
  /** 0 for none. */
  readonly owners: Uint16Array;
  /** Clear pixels crossed since the last painted one. */
  private readonly gaps: Uint8Array;
  /** Every pixel that has an owner, in the order claimed. */
  private readonly claimed: Int32Array;
  count = 0;

  constructor(private readonly sheet: PlacedPixels) {
    const pixels = sheet.width * sheet.height;
    [this.owners, this.gaps, this.claimed] = [new Uint16Array(pixels), new Uint8Array(pixels), new Int32Array(pixels)];
  }

  /** Claims a pixel and all that join it with an alpha over `floor`. Gives how many. */
  fill(pixel: number, owner: number, floor: number): number {
    const first = this.count;
    this.claim(pixel, owner);
    this.creep(first, floor);
    return this.count - first;
  }

  /** From the pixels claimed since `first`, through whatever has an alpha over `floor`. */
  creep(first: number, floor: number): void {
    const { rgba } = this.sheet;
    this.visit(first, (pixel, from) => rgba[4 * pixel + 3] > floor && this.claim(pixel, this.owners[from]));
  }

  /** The same across clear gaps of up to `reach`. What is met is claimed whole. */
  leap(first: number, reach: number): void {
    const { owners, gaps, sheet } = this;
    this.visit(first, (pixel, from) => {
      if (sheet.rgba[4 * pixel + 3]) this.fill(pixel, owners[from], 0);
      else if (gaps[from] < reach) {
        gaps[pixel] = gaps[from] + 1;
        this.claim(pixel, owners[from]);
      }
    });
  }

  clear(): void {
    this.owners.fill(0);
    this.count = 0;
  }

  private claim(pixel: number, owner: number): void {
    this.owners[pixel] = owner;
    this.claimed[this.count++] = pixel;
  }

  private visit(first: number, meet: (pixel: number, from: number) => unknown): void {
    const { width, height } = this.sheet;
    for (let index = first; index < this.count; index++) {
      const from = this.claimed[index];
      const [x, y] = [from % width, Math.floor(from / width)];
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          if (!this.owners[row * width + column]) meet(row * width + column, from);
        }
      }
    }
  }
}

/** Each owner's painted pixels and no others, in reading order. */
function cutOut(sheet: PlacedPixels, owners: Uint16Array): { islands: PlacedPixels[]; strayPixels: number } {
  const boxes = new Map<number, [number, number, number, number]>();
  let strayPixels = 0;
  for (let y = sheet.y, pixel = 0; y < sheet.y + sheet.height; y++) {
    for (let x = sheet.x; x < sheet.x + sheet.width; x++, pixel++) {
      const alpha = sheet.rgba[4 * pixel + 3];
      if (!owners[pixel] && alpha > CLEAR_ALPHA) strayPixels++;
      if (!owners[pixel] || !alpha) continue;
      const box = boxes.get(owners[pixel]);
      if (box) [box[0], box[2], box[3]] = [Math.min(box[0], x), Math.max(box[2], x + 1), y + 1];
      else boxes.set(owners[pixel], [x, y, x + 1, y + 1]);
    }
  }
  const islands = [...boxes].map(([owner, box]) => {
    const island = cropped(sheet, box);
    for (let row = 0, at = 0; row < island.height; row++) {
      const first = (island.y - sheet.y + row) * sheet.width + island.x - sheet.x;
      for (let column = 0; column < island.width; column++, at += 4) {
        if (owners[first + column] !== owner) island.rgba.fill(0, at, at + 4);
      }
    }
    return island;
  });
  return { islands, strayPixels };
}

/** Soft fringes and nearby specks stay with their island. `strayPixels` counts the ink that joined none. */
export function splitIslands(sheet: PlacedPixels): { islands: PlacedPixels[]; strayPixels: number } {
  const flood = new Flood(sheet);
  const found: { seed: number; area: number }[] = [];
  for (let seed = 0; seed < flood.owners.length; seed++) {
    if (flood.owners[seed] || sheet.rgba[4 * seed + 3] <= CLEAR_ALPHA) continue;
    const area = flood.fill(seed, 1, CLEAR_ALPHA);
    if (area >= DUST_PIXELS) found.push({ seed, area });
  }
  if (!found.length) return { islands: [sheet], strayPixels: 0 };
  const cores = found.sort((a, b) => b.area - a.area).slice(0, RIG_LIMITS.parts);
  const large = cores.filter(({ area }) => area >= SPECK_SHARE * cores[0].area);
  const reach = Math.min(MOST_REACH, Math.max(LEAST_REACH, REACH_SHARE * Math.max(sheet.width, sheet.height)));

  flood.clear();
  for (const [index, { seed }] of large.entries()) flood.fill(seed, index + 1, CLEAR_ALPHA);
  flood.creep(0, 0);
  flood.leap(0, reach);
  // A speck that is far from every island is one itself.
  for (const [index, { seed }] of cores.entries()) {
    if (flood.owners[seed]) continue;
    const first = flood.count;
    flood.fill(seed, index + 1, 0);
    flood.leap(first, reach);
  }
  return cutOut(sheet, flood.owners);
}
