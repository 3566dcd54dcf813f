import type { Random } from '../../basics/math/random';
import type { ParamSpecs, Values } from '../../basics/params/spec';
import type { Harmony } from './colour/harmony';
import type { CraftPaletteName } from './colour/palettes';
import type { Drawing, Size } from './drawing/Drawing';

export interface TextureInput<Specs extends ParamSpecs> {
  readonly params: Values<Specs>;
  readonly harmony: Harmony;
  readonly world: Size;
  /** A stream of chance for each step of the work, so that tuning one step reshuffles no other. */
  stream(step: string): Random;
}

export type Drawn = Omit<Drawing, keyof Size | 'tiles'>;

/** How it is brushed as ink, and how that sounds. */
export interface InkStyle {
  readonly boldness: number;
  /** Lines that lie close together take less, or their bleeds would merge. */
  readonly water: number;
  /** The width of the line along its outline, in mark units. */
  readonly contour: number;
  /** From 0 to 1: how much it spreads from one point. */
  readonly spreads: number;
  /** Each space between its lines takes a wash of its own. */
  readonly hasCells?: boolean;
  /** Its natural outline, and whether its threads come loose along that. */
  readonly outline: 'shard' | 'square' | 'board';
  readonly frays?: boolean;
  readonly sound: {
    readonly params: Record<string, number>;
    /** From 0 to 1: how hard the work is, at some progress. */
    effort(progress: number, random: Random): number;
  };
}

export interface TextureKind<Specs extends ParamSpecs = ParamSpecs> {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly params: Specs;
  /** The parameters that, all at zero, leave the craft's exact pattern. */
  readonly flaws: readonly string[];
  /** The palettes that suit it. The first is its default. */
  readonly palettes: readonly CraftPaletteName[];
  readonly asInk: InkStyle;
  /** Whether its pictures repeat without a seam. */
  tiles(params: Values<Specs>): boolean;
  draw(input: TextureInput<Specs>): Drawn;
}

export function defineTexture<Specs extends ParamSpecs>(
  kind: TextureKind<Specs> & { readonly flaws: readonly (keyof Specs)[] },
): TextureKind {
  return kind;
}
