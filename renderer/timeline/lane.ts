import type { Piece } from '@moyun/core';
import type { ComponentType } from 'react';
import type { CommandId } from '../commands/commands';

export interface LaneProps {
  readonly piece: Piece;
  /** Pixels a second. */
  readonly scale: number;
  /** The seconds in sight. */
  readonly from: number;
  readonly to: number;
}

/** A row of the timeline. Its body places things by `scale`, and sets its own height. */
export interface Lane {
  readonly id: string;
  readonly label: string;
  readonly Body: ComponentType<LaneProps>;
  /** Buttons beside the label. */
  readonly commands?: readonly CommandId[];
  /** A lane that most pieces leave empty takes no room until it is wanted. */
  isShown?(piece: Piece): boolean;
}
