import type { ItemKind, Piece } from '@moyun/core';
import type { ComponentType } from 'react';
import type { CommandId } from '../../../base/commands/registry';

export interface LaneProps {
  readonly piece: Piece;
  /** Pixels a second. */
  readonly scale: number;
  /** The seconds to draw: those in sight, and a little on each side. */
  readonly from: number;
  readonly to: number;
  /** The curve editor has the panel, and any other lane must make do with one row's height. */
  readonly showsCurves: boolean;
}

/** A row of the timeline. Its body places things by `scale`, and sets its own height. */
export interface Lane {
  readonly id: string;
  readonly label: string;
  readonly Body: ComponentType<LaneProps>;
  /** Goes under the label. */
  readonly Head?: ComponentType<LaneProps>;
  /** Buttons beside the label. */
  readonly commands?: readonly CommandId[];
  /** It stays above the curve editor while that shows the curves of this kind of item. */
  readonly curvesOf?: ItemKind;
  /** A lane that most pieces leave empty takes no room until it is wanted. */
  isShown?(piece: Piece): boolean;
}
