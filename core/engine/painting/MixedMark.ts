import type { DataTexture } from 'three';
import { shortRuns, Tiles } from '../../basics/fields/Tiles';
import { placement, type Rect, transformRect, unionOf } from '../../basics/math/affine';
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

const RUN_TILES = 4;
const OUTLINE = 3;

const rectOfTile = (tile: number): Rect => [tileLeft(tile), tileTop(tile), tileLeft(tile) + TILE, tileTop(tile) + TILE];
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
  private shown?: { readonly texture: DataTexture; readonly texels: Float32Array; key: number };

  constructor(
    { melted, clouds }: Mixed,
    /** The side of a cell, in the pool's units. */
    readonly cell: number,
  ) {
    const parts = clouds.flatMap((cloud, load) =>
      cloud ? [[cloud.pigment, 1 + load] as const, [cloud.outline, OUTLINE] as const] : [],
    );
    this.reels = [[melted, 0] as const, ...parts].map(([reel, channel]) => [new Projector(reel), channel]);
    this.tiles = [...new Set(this.reels.flatMap(([{ frames }]) => [...frames.keys()]))];
    const { left, top, width, height } = (this.box = boxRound(
      this.tiles.length ? unionOf(this.tiles.map(rectOfTile)) : [0, 0, 0, 0],
      1,
    ));
    const [firstKeys, inked] = [new Map<number, number>(), new Tiles(width, height, TILE)];
    for (const { tiles, keys, leads } of clouds.flatMap((cloud) => cloud?.pigment ?? []))
      tiles.forEach((tile, frame) =>
        firstKeys.set(tile, Math.min(keys[frame] - leads[frame], firstKeys.get(tile) ?? Infinity)),
      );
    for (const tile of firstKeys.keys()) inked.add(transformRect(placement(-left, -top), rectOfTile(tile)));
    this.runs = shortRuns(inked.runs(), RUN_TILES * TILE).map((run) => {
      const rect = transformRect(placement(left, top), run);
      return { rect, from: Math.min(...shortRuns([rect], TILE).map(([x, y]) => firstKeys.get(tileAt(x, y))!)) };
    });
  }

  areaAt(key: number): Rect[] {
    return this.runs.filter(({ from }) => from < key).map(({ rect }) => rect);
  }

  changedBetween(key: number, other: number): Rect[] {
    return this.tilesChanged(key, other).map(rectOfTile);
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
