import type { Affine } from '../basics/math/affine';
import type { Params } from '../basics/params/resolve';
import type { ChoiceSpec, PathPoint } from '../basics/params/spec';
import type { Piece } from '../piece/schema';
import type { View } from './view';

/** Where the pointer was on the sheet, and when. */
export interface BrushSample {
  readonly x: number;
  readonly y: number;
  readonly seconds: number;
  /** From 0 to 1, if the device reports it. */
  readonly force?: number;
}

/** One stroke of the hand, from landing to lifting. */
export interface Painting {
  readonly samples: readonly BrushSample[];
  /** The gesture's parameters. Its `width` is that of a stroke as long as the frame's shorter side. */
  readonly brush: Params;
  /** How far the line may stray from the samples, on the sheet. */
  readonly tolerance: number;
  /** From the space of the group that it is meant for, in which its place and width are then stored. */
  readonly toSheet?: Affine;
  /** It will follow another stroke, on the same breath. */
  readonly followsOn?: boolean;
}

/** How the studio's brush tool makes a beat of a gesture. */
export interface BrushTool {
  readonly kinds: ChoiceSpec;
  /** Half the width of a brush at full pressure, on the sheet. */
  radius(brush: Params): number;
  /** Each sample with its pressure, for the line that is shown while painting. */
  points(samples: readonly BrushSample[], radius: number): PathPoint[];
  /** Adds the beat to the shot in view. */
  paint(piece: Piece, view: View, painting: Painting): Piece;
}
