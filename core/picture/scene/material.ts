import { sheetPoint } from '../../camera/sheetSpace';
import type { TextureSettings } from '../../craft/settings';
import type { Framing } from '../../gestures/beatFacts';
import { type Affine, compose, invert, placement } from '../../math/affine';
import { radians } from '../../math/scalar';
import { materialCut } from '../../paper/materialCut';
import type { Piece, Shot } from '../../piece/schema';
import { textureNamed } from '../../piece/textures';

/** A texture that a shot is painted on. */
export interface Material {
  readonly texture: TextureSettings;
  /** From the sheet to its tile, which runs from 0 to 1. */
  readonly sheetToTile: Affine;
  /** From 0 to 1: how far its colours replace the paper's. */
  readonly colour: number;
}

export function materialOf(piece: Piece, shot: Shot, { width, height }: Framing): Material | undefined {
  const texture = textureNamed(piece, shot.texture?.name);
  if (!shot.texture || !texture) return undefined;
  const { x, y, size, rotation, colour } = shot.texture;
  const toSheet = placement(...sheetPoint(x, y, width / height), size * materialCut(texture).span, radians(rotation));
  return { texture, sheetToTile: compose(placement(0.5, 0.5), invert(toSheet)), colour };
}
