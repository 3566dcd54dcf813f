import type { Framing } from '../../gestures/beatFacts';

/** With a piece, this is all that a frame depends on. */
export interface View extends Framing {
  /** Seconds from the start of the piece. */
  readonly time: number;
}
