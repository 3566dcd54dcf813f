import type { Rgb } from '../../../basics/colour/srgb';
import type { Glow, Line } from '../drawing/Drawing';
import type { Field } from '../drawing/Field';
import type { Speck } from '../drawing/scatter';
import type { TextureInput } from '../texture';
import type { WoodSpecs } from './params';
import type { Years } from './Years';

export type WoodInput = TextureInput<WoodSpecs>;

export type Timber = Readonly<Record<'early' | 'late' | 'pale' | 'dark', Rgb>>;

export interface Knot {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** The direction of its longer side. */
  readonly angle: number;
}

/** The face that a saw has opened in a log. */
export interface Cut {
  /** The age of the wood at each place, in mean years. */
  readonly age: Field;
  readonly years: Years;
  readonly knots: readonly Knot[];
  /** Broad changes of colour and light. */
  readonly stains: readonly (Line | Glow)[];
  readonly specks: readonly Speck[];
  readonly rays: readonly Line[];
  readonly pores: readonly Line[];
  readonly splits: readonly Line[];
}
