import { emptyField } from './cellGrid';
import type { Patch } from './patch';

/** What a tool leaves on a patch, cell by cell. Clocks are progress, from 0 to 1, never seconds. */
export interface Deposit {
  /** How hard ink was pressed on: about 1 fills the tooth, and less catches only its peaks. */
  readonly contact: Float32Array;
  readonly clock: Float32Array;
  /** A later pass over the same spot, with a clock of its own. */
  readonly laterContact: Float32Array;
  readonly laterClock: Float32Array;
  /** The density of the ink that was laid. */
  readonly tone: Float32Array;
  /** How wet the surface was left, from 0 to 1. */
  readonly wetness: Float32Array;
  /** How many cells the water here can travel. Anything above 0 makes the cell a source of bleed. */
  readonly water: Float32Array;
}

export function emptyDeposit(patch: Patch): Deposit {
  return {
    contact: emptyField(patch),
    clock: emptyField(patch),
    laterContact: emptyField(patch),
    laterClock: emptyField(patch),
    tone: emptyField(patch),
    wetness: emptyField(patch),
    water: emptyField(patch),
  };
}
