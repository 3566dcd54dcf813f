import type { Item } from '../../../base/selection/selection';
import type { Span } from './packRows';

/** How an item lies on its lane. Its fields stay the same objects until the item is edited, so React can skip it. */
export interface ClipShape extends Item, Span {
  readonly label: string;
  /** Picks its colour in the style sheet. */
  readonly tone: string;
  /** That of its pigment, in place of the tone's. */
  readonly colour?: string;
  readonly locked?: boolean;
  readonly muted?: boolean;
}

/** What a lane adds to a shape in order to draw it. */
export interface ClipPlace {
  readonly row: number;
  readonly scale: number;
  /** The room for a label after a clip that is too narrow to hold it. */
  readonly sparePixels: number;
  /** A lane is one stop for the Tab key. */
  readonly isTabStop: boolean;
}

/** Each lane sets the height of its rows. */
export const rowsDown = (rows: number): string => `calc(${rows} * var(--row))`;

export function overlaps({ start, duration }: Span, from: number, to: number): boolean {
  return start <= to && start + duration >= from;
}
