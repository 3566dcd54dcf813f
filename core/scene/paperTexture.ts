import { type Affine, compose, invert, placement } from '../basics/math/affine';
import { radians } from '../basics/math/scalar';
import { sheetPoint } from '../basics/math/sheetSpace';
import { resourceKind } from '../piece/declarations';
import { resourceNamed } from '../piece/resources';
import type { TableName } from '../piece/resourceTypes';
import type { Piece, Shot } from '../piece/schema';
import { SHOT_TEXTURE_SETTINGS } from '../piece/settings';
import type { Framing } from './view';

/** A resource that a shot is painted on, in place of plain paper. */
export interface PaperTexture {
  readonly table: string;
  readonly resource: unknown;
  /** From the sheet to its tile, which runs from 0 to 1. */
  readonly sheetToTile: Affine;
  /** From 0 to 1: how far its colours replace the paper's. */
  readonly colour: number;
}

export function paperTextureOf(piece: Piece, shot: Shot, { width, height }: Framing): PaperTexture | undefined {
  const table = SHOT_TEXTURE_SETTINGS.name.table as TableName;
  const resource = resourceNamed(piece, table, shot.texture?.name);
  if (!shot.texture || !resource) return undefined;
  const { x, y, size, rotation, colour } = shot.texture;
  const span = resourceKind(table).paperSpan!(resource);
  const toSheet = placement(...sheetPoint(x, y, width / height), size * span, radians(rotation));
  return { table, resource, sheetToTile: compose(placement(0.5, 0.5), invert(toSheet)), colour };
}
