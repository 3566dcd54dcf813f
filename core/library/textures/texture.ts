import type { Random } from '../../basics/math/random';
import type { ParamSpecs, Values } from '../../basics/params/spec';
import type { Harmony } from './colour/harmony';
import type { CraftPaletteName } from './colour/palettes';
import type { Drawing, Size } from './drawing/Drawing';

export interface Workshop<Specs extends ParamSpecs> {
  readonly params: Values<Specs>;
  readonly harmony: Harmony;
  readonly world: Size;
  /** A stream of chance for each step of the work, so that tuning one step reshuffles no other. */
  stream(step: string): Random;
}

export type Drawn = Omit<Drawing, keyof Size | 'tiles'>;

export interface TextureKind<Specs extends ParamSpecs = ParamSpecs> {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly params: Specs;
  /** The parameters that, all at zero, leave the craft's exact pattern. */
  readonly flaws: readonly string[];
  /** The palettes that suit it. The first is its default. */
  readonly palettes: readonly CraftPaletteName[];
  /** Whether its pictures repeat without a seam. */
  tiles(params: Values<Specs>): boolean;
  draw(workshop: Workshop<Specs>): Drawn;
}

export function defineTexture<Specs extends ParamSpecs>(
  kind: TextureKind<Specs> & { readonly flaws: readonly (keyof Specs)[] },
): TextureKind {
  return kind;
}
