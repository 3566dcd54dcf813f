import type { DataTexture } from 'three';
import { type Rect, unionOf } from '../../basics/math/affine';
import {
  type Box,
  boxRound,
  fieldOver,
  indexIn,
  TILE,
  tileAt,
  tileLeft,
  tileTop,
} from '../../materials/wetSheet/cells';
import { Projector } from '../../materials/wetSheet/Reel';
import type { Mixed } from '../../materials/wetSheet/Source';
import { dataTexture } from '../gpu/resources';

const RUN_CELLS = 2 * TILE;
const OUTLINE = 3;
/** Less pigment than this changes no pixel by more than a level. */
const FAINTEST = 0.004;

const rectOfTile = (tile: number, width = TILE): Rect => [
  tileLeft(tile),
  tileTop(tile),
  tileLeft(tile) + width,
  tileTop(tile) + TILE,
];
const scratch = new Float32Array(TILE * TILE);

/** Plays back what the wet sheet made of one mark. Its places are in cells, and its times in keys. */
export class MixedMark {
  /** What its texture covers. The edge of that is empty. */
  readonly box: Box;
  /** Each with its channel of the texture, as `mixed.frag.glsl` reads them. */
  private readonly reels: (readonly [Projector, number])[];
  private readonly tiles: readonly number[];
  /** Where its pigment ever goes, cut always in the same way, and when it first gets to each part. */
  private readonly runs: readonly { readonly rect: Rect; readonly from: number }[];
  private readonly spent: Mixed['spent'];
  private shown?: { readonly texture: DataTexture; readonly texels: Float32Array; key: number };

  constructor(
    { melted, spent, clouds }: Mixed,
    /** The side of a cell, in the pool's units. */
    readonly cell: number,
  ) {
    this.spent = spent;
    const parts = clouds.flatMap((cloud, load) =>
      cloud ? [[cloud.pigment, 1 + load] as const, [cloud.outline, OUTLINE] as const] : [],
    );
    this.reels = [[melted, 0] as const, ...parts].map(([reel, channel]) => [new Projector(reel), channel]);
    this.tiles = [...new Set(this.reels.flatMap(([{ frames }]) => [...frames.keys()]))];
    this.box = boxRound(this.tiles.length ? unionOf(this.tiles.map((tile) => rectOfTile(tile))) : [0, 0, 0, 0], 1);
    const firstKeys = new Map<number, number>();
    for (const { tiles, keys, leads, peaks } of clouds.flatMap((cloud) => cloud?.pigment ?? [])) {
      tiles.forEach((tile, frame) => {
        if (peaks[frame] < FAINTEST) return;
        const run = tileAt(RUN_CELLS * Math.floor(tileLeft(tile) / RUN_CELLS), tileTop(tile));
        firstKeys.set(run, Math.min(keys[frame] - leads[frame], firstKeys.get(run) ?? Infinity));
      });
    }
    this.runs = Array.from(firstKeys, ([run, from]) => ({ rect: rectOfTile(run, RUN_CELLS), from }));
  }

  areaAt(key: number): Rect[] {
    return this.runs.filter(({ from }) => from < key).map(({ rect }) => rect);
  }

  /** Whether the mark itself draws nothing in a box, as all of it there has melted. */
  isSpent([left, top, right, bottom]: Rect, key: number): boolean {
    const { box, keys } = this.spent;
    const [fromX, toX] = [left - 1, right + 1].map((x) => Math.floor((x - box.left) / TILE));
    const [fromY, toY] = [top - 1, bottom + 1].map((y) => Math.floor((y - box.top) / TILE));
    const columns = box.width / TILE;
    if (fromX < 0 || fromY < 0 || toX >= columns || toY >= box.height / TILE) return false;
    for (let y = fromY; y <= toY; y++) {
      for (let x = fromX; x <= toX; x++) if (keys[x + y * columns] > Math.min(key, Number.MAX_VALUE)) return false;
    }
    return true;
  }

  changedBetween(key: number, other: number): Rect[] {
    return this.tilesChanged(key, other).map((tile) => rectOfTile(tile));
  }

  textureAt(key: number): DataTexture {
    const { box } = this;
    if (!this.shown) {
      const texels = fieldOver(box, 4);
      this.shown = { texture: dataTexture(texels, box.width, box.height), texels, key: -Infinity };
    }
    const { shown } = this;
    const changed = this.tilesChanged(key, shown.key);
    for (const tile of changed) this.fill(shown.texels, tile, key);
    if (changed.length) Object.assign(shown.texture, { needsUpdate: true }).image.data = shown.texels;
    shown.key = key;
    return shown.texture;
  }

  release(): void {
    this.shown?.texture.dispose();
    this.shown = undefined;
  }

  private tilesChanged(key: number, other: number): number[] {
    if (key === other) return [];
    return this.tiles.filter((tile) =>
      this.reels.some(([reel]) => reel.stateOf(tile, key) !== reel.stateOf(tile, other)),
    );
  }

  private fill(texels: Float32Array, tile: number, key: number): void {
    const { width } = this.box;
    const corner = 4 * indexIn(this.box, tileLeft(tile), tileTop(tile));
    for (let row = 0; row < TILE; row++) texels.fill(0, corner + 4 * row * width, corner + 4 * (row * width + TILE));
    for (const [reel, channel] of this.reels) {
      reel.addTile(tile, key, scratch.fill(0));
      for (let row = 0, from = 0; row < TILE; row++) {
        // Two pigments have one outline, round both.
        for (let at = corner + 4 * row * width + channel, end = at + 4 * TILE; at < end; at += 4, from++)
          if (scratch[from] > texels[at]) texels[at] = scratch[from];
      }
    }
  }
}
